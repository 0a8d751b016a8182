# The stages of `method: quantile`.
method: quantile
settings: climreg.methods.quantile.settings
forms:
  Quantile:
    figure: quantiles
    stages: [read_series, fit_quantiles, predict_quantiles]
  Postprocessing:
    key: forecast
    figure: skill
    stages: [read_pairs, train_postprocessor, apply_postprocessor, verify_postprocessor]
  ApplyModel:
    key: model
    figure: fan
    stages: [apply_saved_model]
stages:
  fit_quantiles:
    about: Fit the quantiles, with their standard errors.
    function: series.fit_quantiles
    settings: QuantileModel
    reads: [series]
    random: true
    subject: data
    needs: {minutes: 120}
    makes:
      - finding: main
      - {figure: quantiles, draw: figures.curves, reads: [series, curves], settings: [response],
         caption: "The fitted quantiles against the first predictor, with any others at their medians."}
      - {figure: coefficients, draw: figures.coefficients, reads: [estimates], settings: [response, transform],
         caption: "Each coefficient by quantile, with its interval."}
      - {table: estimates, caption: The coefficients. Under a transform they are in its space.}
      - {figure: calibration, section: Diagnostics, draw: figures.calibration, reads: [levels],
         caption: How many rows lie at or below each quantile. The dashed line is ideal.}
      - {table: levels, section: Diagnostics,
         caption: "Each quantile's minimised loss, and its record on fitted and held-out rows."}
      - {file: search.csv, when: searches, caption: The sum of squares at each lag or time that was tried.}
      - curves.csv
  predict_quantiles:
    about: Give quantiles for new rows.
    function: series.fit_and_predict
    settings: QuantilePrediction
    reads: [series]
    when: predict
    shared_seed: fit_quantiles
    makes:
      - {table: predictions, caption: "Quantiles for the new rows. Where a threshold lies beyond what the data supports, its probability is a bound."}
  read_pairs:
    about: Read the archive of forecasts and observations.
    function: archives.read_archive
    settings: PairInput
    section: Data
    makes:
      - {figure: pairs, draw: forecast_figures.pairs, reads: [pairs],
         caption: Observations against raw forecasts. On the dashed line they agree. Skewed values are on logarithmic axes.}
      - pairs.csv
      - set-aside.json
      - unit.txt
  train_postprocessor:
    about: Fit every site and lead time, and save the model.
    function: postprocess.train
    settings: TrainingInput
    reads: [pairs, set_aside, unit]
    subject: data
    makes:
      - finding: training
      - {table: skipped, section: Data, caption: Sites and lead times that could not be fitted.}
      - {file: model.json, holds: model.Postprocessor, caption: The saved post-processor.}
      - {file: estimates.csv, caption: "The candidates' weights or, with a transform, the coefficients."}
  apply_postprocessor:
    about: Apply an analysis's own model to new forecasts.
    function: application.apply_own_model
    settings: Application
    reads: [model]
    when: apply
    makes:
      - finding: applied
      - {figure: fan, draw: forecast_figures.fan_chart, reads: [forecasts], caption: "For up to four sites, the last of the new issues that have the most lead times or, with one lead time, the last issues."}
      - {table: forecasts, caption: Quantiles and exceedance probabilities for the new forecasts.}
      - {table: horizon, when: thresholds, caption: The probability that each new forecast passes a threshold at any of its lead times.}
      - {file: traces.csv, caption: Ninety-nine equally likely courses of each new forecast.}
      - {file: fews.xml, when: pi_xml, caption: The quantiles as PI-XML.}
  verify_postprocessor:
    about: Train on the earlier pairs, and score on the later ones.
    function: verification.verify
    settings: Verification
    reads: [pairs]
    random: true
    subject: data
    section: Diagnostics
    makes:
      - finding: main
      - {figure: example, section: Fit, draw: forecast_figures.fan_chart, reads: [example],
         caption: "A test forecast with what followed. It is the issue with the highest raw forecast or, with a single lead time, the last issues."}
      - {figure: skill, draw: forecast_figures.skill, reads: [scores],
         caption: "Skill out of sample, where above zero post-processing is the better. Against the raw forecast, each site has its 90% interval. Against the other references, skill is the median over sites."}
      - {table: scores,
         caption: "Out-of-sample scores. CRPS is that of the 99 percentiles, and the interval of skill is at 90%. Coverage and width are of the outermost quantiles. The last columns count rows that were sorted or held to a bound."}
      - {figure: reliability, draw: forecast_figures.reliability, reads: [reliability],
         caption: Calibration out of sample. The dashed lines are ideal.}
      - {table: brier, when: thresholds, caption: Brier scores for exceeding each threshold; lower is better.}
      - {file: reliability.csv, caption: Reliability and pinball loss by quantile.}
      - example.csv
  apply_saved_model:
    about: Apply a saved model to new forecasts.
    function: saved.apply_saved_model
    settings: ModelInput
    makes:
      - finding: main
      - {file: estimates.csv, section: Data, caption: The weights or coefficients of the model applied.}
      - {figure: fan, draw: forecast_figures.fan_chart, reads: [forecasts], caption: "For up to four sites, the last of the new issues that have the most lead times or, with one lead time, the last issues."}
      - {table: forecasts, caption: Quantiles and exceedance probabilities for the new forecasts.}
      - {table: horizon, when: thresholds, caption: The probability that each new forecast passes a threshold at any of its lead times.}
      - {file: traces.csv, caption: Ninety-nine equally likely courses of each new forecast.}
      - {file: fews.xml, when: pi_xml, caption: The quantiles as PI-XML.}
      - unit.txt
