Data:
  - finding: main
  - {finding: exercise, when: least_squares}
  - {file: series.csv, caption: The rows as read.}
  - &exercise
    figure: scatter
    when: least_squares
    draw: exercise.scatter
    reads: [points.csv]
    settings: [response, predictors]
    caption: The pairs, before and after standardising.
  - {<<: *exercise, figure: marginals, draw: exercise.marginals, caption: Each variable's empirical distribution.}
Fit:
  - figure: quantiles
    draw: quantile.curves
    reads: [series.csv, curves.csv]
    settings: [response, predictors]
    caption: The fitted quantiles against the first predictor, with any others at their medians.
  - {figure: coefficients, draw: quantile.coefficients, reads: [estimates.csv], settings: [response, transform], caption: "Each coefficient by quantile, with its interval."}
  - {table: estimates, caption: The coefficients. Under a transform they are in its space.}
  - {table: predictions, when: predict, caption: Quantiles for the new rows.}
  - {table: exercise, when: least_squares, caption: The least-squares exercise. A gap is a relative difference.}
  - <<: *exercise
    figure: intervals
    draw: exercise.bands
    reads: [points.csv, bands.csv]
    caption: Least squares with its two intervals. Both take the errors to be independent and of one variance.
Diagnostics:
  - {figure: calibration, draw: quantile.calibration, reads: [levels.csv], caption: How many rows lie at or below each quantile. The dashed line is ideal.}
  - {table: levels, caption: "Each quantile's minimised loss, and its record on fitted and held-out rows."}
  - {<<: *exercise, figure: residuals, draw: exercise.residuals, settings: [response], caption: The least-squares residuals' empirical distribution.}
  - <<: *exercise
    figure: risks
    draw: exercise.risks
    reads: [risks.csv]
    settings: [response]
    caption: Three sources of forecast error, with each fifth of the record held out in turn. Noise is the least error that any of these models leaves when fitted to all rows.
  - {table: risks, when: least_squares, caption: The same as numbers.}
