Data:
  - finding: main
  - {file: estimates.csv, caption: The coefficients of the model applied.}
Fit:
  - {figure: fan, draw: forecast.fan_chart, reads: [forecasts.csv, unit.txt], caption: The latest of the new forecasts.}
  - {table: forecasts, caption: Quantiles and exceedance probabilities for the new forecasts.}
