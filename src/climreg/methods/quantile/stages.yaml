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
    function: pairs.read_archive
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
    reads: [pairs, set_aside]
    subject: data
    makes:
      - finding: training
      - {table: skipped, section: Data, caption: Sites and lead times that could not be fitted.}
      - {file: model.json, holds: model.Postprocessor, caption: The saved post-processor.}
      - {file: estimates.csv, caption: "Its coefficients by site, lead time and quantile."}
  apply_postprocessor:
    about: Apply an analysis's own model to new forecasts.
    function: postprocess.apply_own_model
    settings: Application
    reads: [model]
    when: apply
    makes:
      - finding: applied
      - {figure: fan, draw: forecast_figures.fan_chart, reads: [forecasts], caption: The latest of the new forecasts.}
      - {table: forecasts, caption: Quantiles and exceedance probabilities for the new forecasts.}
  verify_postprocessor:
    about: Train on the earlier pairs, and score on the later ones.
    function: verification.verify
    settings: Verification
    reads: [pairs]
    subject: data
    section: Diagnostics
    makes:
      - finding: main
      - {figure: example, section: Fit, draw: forecast_figures.fan_chart, reads: [example],
         caption: "A test forecast with what followed. It is the issue with the highest raw forecast or, with a single lead time, the last issues."}
      - {figure: skill, draw: forecast_figures.skill, reads: [scores],
         caption: "Skill and, with several lead times, sharpness out of sample, as medians over sites. Above zero, post-processing is the better."}
      - {table: scores,
         caption: "Out-of-sample scores. CRPS is twice the mean pinball loss at 0.05, 0.1, ..., 0.95; coverage and width are of the outermost fitted quantiles. The last columns count rows that were sorted or held to a bound."}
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
      - {file: estimates.csv, section: Data, caption: The coefficients of the model applied.}
      - {figure: fan, draw: forecast_figures.fan_chart, reads: [forecasts], caption: The latest of the new forecasts.}
      - {table: forecasts, caption: Quantiles and exceedance probabilities for the new forecasts.}
      - unit.txt
