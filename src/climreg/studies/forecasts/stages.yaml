# The stage that Verkade's lecture adds to `method: quantile`.
method: quantile
settings: climreg.methods.quantile.settings
stages:
  run_exercise:
    about: Go through the least-squares exercise.
    function: exercise.run_exercise
    settings: Exercise
    reads: [series]
    when: least_squares
    makes:
      - finding: exercise
      - {figure: scatter, section: Data, draw: figures.scatter, reads: [points], settings: [response, predictors],
         caption: "The pairs, before and after standardising."}
      - {figure: marginals, section: Data, draw: figures.marginals, reads: [points], settings: [response, predictors],
         caption: Each variable's empirical distribution.}
      - {table: exercise, caption: The least-squares exercise. A gap is a relative difference.}
      - {figure: intervals, draw: figures.bands, reads: [points, bands], settings: [response, predictors],
         caption: Least squares with its two intervals. Both take the errors to be independent and of one variance.}
      - {figure: residuals, section: Diagnostics, draw: figures.residuals, reads: [points], settings: [response],
         caption: The least-squares residuals' empirical distribution.}
      - {figure: risks, section: Diagnostics, draw: figures.risks, reads: [risks], settings: [response],
         caption: "Three sources of forecast error, with each fifth of the record held out in turn. Noise is the least error that any of these models leaves when fitted to all rows."}
      - {table: risks, section: Diagnostics, caption: The same as numbers.}
      - points.csv
      - bands.csv
