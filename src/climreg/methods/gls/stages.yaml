# The stages of `method: gls`.
method: gls
settings: climreg.methods.gls.settings
forms:
  Gls:
    figure: fit
    stages: [read_series, fit_gls, profile_shifts, fit_gls_variants, predict_gls, simulate_gls_coverage]
  GlsGrid:
    key: a NetCDF file
    figure: slope
    stages: [read_grid, fit_gls_grid]
stages:
  fit_gls:
    about: Fit a series by OLS and GLS, and diagnose both fits.
    function: series.fit_series
    settings: GlsModel
    reads: [series]
    subject: data
    priority: 2  # so that one worker compiles its kernels while another has a long job
    makes:
      - finding: main
      - {figure: series, section: Data, draw: figures.standardised, reads: [series], settings: [response, predictors, time, groups],
         caption: "The response and its predictors, each standardised."}
      - {figure: fit, draw: figures.fit, reads: [series, residuals], settings: [response, predictors, time, groups],
         caption: The data with the OLS and GLS fits.}
      - {table: estimates,
         caption: "Coefficients. The rows gls allow for the errors' correlation being estimated; gls-plug-in takes it as known, as nlme does, and is often too narrow."}
      - {table: term-tests, caption: "Each term's test, with all of its coefficients together."}
      - {figure: adjusted, when: adjusts, draw: term_figures.adjusted, reads: [series, adjusted], settings: [response, time, groups],
         caption: "The response, and the same with the other terms taken out, with the fit that remains."}
      - {figure: search, when: searches, draw: term_figures.search, reads: [search],
         caption: "How much of the response is left unexplained at each lag or time that was tried. A flat curve means that the data hardly fixes it."}
      - {file: search.csv, when: searches, caption: The sum of squares at each lag or time that was tried.}
      - {file: adjusted.csv, when: adjusts, caption: "The adjusted series, by row of series.csv."}
      - {file: covariance.csv, caption: The covariance of the gls coefficients.}
      - {table: parameters,
         caption: The plug-in error model. phi is the correlation over one time step; sigma is the errors' standard deviation.}
      - {table: models, caption: "Error models, best first by AIC."}
      - {table: tests, caption: "Likelihood-ratio tests, as nlme gives them. Those of terms take the correlation as known."}
      - {figure: residuals-fitted, section: Diagnostics, draw: figures.residuals_fitted, reads: [residuals], settings: [response],
         caption: Residuals against fitted values. A bend or a funnel speaks against the model.}
      - {figure: qq, section: Diagnostics, draw: figures.qq, reads: [residuals],
         caption: Normal Q-Q plots. Normal residuals follow the dashed line.}
      - {figure: residuals-time, section: Diagnostics, draw: figures.residuals_time, reads: [series, residuals], settings: [response, time, groups],
         caption: Residuals in time. Long runs on one side of zero show autocorrelation.}
      - {figure: autocorrelation, section: Diagnostics, draw: figures.autocorrelation, reads: [autocorrelation],
         caption: Autocorrelation before and after whitening. White noise stays in the grey band 95% of the time.}
      - {table: statistics, section: Diagnostics, caption: "Counts of rows, and statistics of the residuals."}
      - {file: residuals.csv, section: Diagnostics, caption: "Fitted values and residuals, by row of series.csv."}
      - autocorrelation.csv
  profile_shifts:
    about: Refit at each lead and lag of a joined table.
    function: shifts.profile_shifts
    settings: GlsModel
    reads: [series]
    when: dated
    makes:
      - finding: shifts
      - {figure: shifts, draw: term_figures.shifts, reads: [shifts], settings: [response],
         caption: "The slope and the fit's quality as the joined table's times are shifted."}
      - {file: shifts.csv, caption: The fit at each shift.}
  fit_gls_variants:
    about: Read and fit each variant of an analysis.
    function: variants.fit_variants
    settings: Variants
    when: variants
    makes:
      - finding: variants
      - {figure: variants, draw: figures.variants, reads: [variants], settings: [response],
         caption: The last term's coefficient and its interval under each variant.}
      - {table: variants, caption: The variants' fits. phi is the correlation over one of their own steps.}
  predict_gls:
    about: Predict new rows, with intervals.
    function: prediction.fit_and_predict
    settings: GlsPrediction
    reads: [series]
    when: predict
    makes:
      - {figure: prediction, draw: figures.prediction, reads: [predictions], settings: [response, time],
         caption: "Predictions for the new rows. Near the data in time, they draw on the residuals."}
      - {table: predictions, caption: "The regression mean and the prediction, each with its interval."}
  simulate_gls_coverage:
    about: Simulate how often the intervals cover the truth.
    function: coverage.simulate_coverage
    settings: Coverage
    reads: [series]
    when: coverage
    random: true
    needs: {minutes: 60}
    section: Diagnostics
    makes:
      - {finding: coverage, section: Diagnostics}
      - {figure: coverage, draw: figures.coverage, reads: [coverage], settings: [confidence], simulated: true,
         caption: "Coverage of the last term's interval, with these predictors and simulated AR(1) errors. Bars are two Monte Carlo errors; the dashed line is the nominal level."}
      - coverage.csv
  read_grid:
    about: Reduce a gridded response to yearly or monthly means.
    function: grid_input.read_grid
    settings: GridInput
    needs: {mem_mb: 4000, per_input_mb: 0, minutes: 60}
    section: Data
    makes:
      - {file: field.nc, caption: The values that were fitted.}
  fit_gls_grid:
    about: Fit every cell of a grid.
    function: grid.fit_grid
    settings: GridFit
    reads: [field]
    subject: data
    needs: {minutes: 60}
    makes:
      - finding: main
      - {figure: slope, draw: grid_figures.grid_maps, reads: [maps], settings: [response], options: {show: estimate},
         caption: The GLS coefficient in each cell. Dots mark cells that are not significant; grey cells lack data.}
      - {table: estimates, caption: The same regression for the area-weighted mean of the fitted cells.}
      - {figure: search, when: searches, draw: term_figures.search, reads: [search],
         caption: How much of the area mean is left unexplained at each lag or time that was tried.}
      - {file: search.csv, when: searches, caption: The sum of squares at each lag or time that was tried.}
      - {file: maps.nc, caption: "Each cell's coefficients, standard errors, p-values and first AR coefficient."}
      - {figure: standard-error, section: Diagnostics, draw: grid_figures.grid_maps, reads: [maps], settings: [response], options: {show: std_error},
         caption: The coefficient's standard error.}
      - {figure: significance, section: Diagnostics, draw: grid_figures.grid_maps, reads: [maps], settings: [response], options: {show: adjusted_p},
         caption: p-values adjusted for the false discovery rate. White cells are not significant at 5%; grey cells lack data.}
      - {table: statistics, section: Diagnostics, caption: Counts of years and cells.}
