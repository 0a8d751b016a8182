Data:
  - finding: main
  - finding: training
  - {finding: applied, when: apply}
  - {figure: pairs, draw: forecast.pairs, reads: [pairs.csv, unit.txt], caption: Observations against raw forecasts. On the dashed line they agree. Skewed values are on logarithmic axes.}
  - {table: skipped, caption: Sites and lead times that could not be fitted.}
Fit:
  - {file: model.json, caption: The saved post-processor.}
  - {file: estimates.csv, caption: "Its coefficients by site, lead time and quantile."}
  - {figure: fan, when: apply, draw: forecast.fan_chart, reads: [forecasts.csv, unit.txt], caption: The latest of the new forecasts.}
  - {table: forecasts, when: apply, caption: Quantiles and exceedance probabilities for the new forecasts.}
  - figure: example
    draw: forecast.fan_chart
    reads: [example.csv, unit.txt]
    caption: A test forecast with what followed. It is the issue with the highest raw forecast or, with a single lead time, the last issues.
Diagnostics:
  - {figure: skill, draw: forecast.skill, reads: [scores.csv, unit.txt], caption: "Skill and, with several lead times, sharpness out of sample, as medians over sites. Above zero, post-processing is the better."}
  - table: scores
    caption: Out-of-sample scores. CRPS is twice the mean pinball loss at 0.05, 0.1, ..., 0.95; coverage and width are of the outermost fitted quantiles. The last columns count rows that were sorted or held to a bound.
  - {figure: reliability, draw: forecast.reliability, reads: [reliability.csv], caption: Calibration out of sample. The dashed lines are ideal.}
  - {table: brier, when: thresholds, caption: Brier scores for exceeding each threshold; lower is better.}
  - {file: reliability.csv, caption: Reliability and pinball loss by quantile.}
