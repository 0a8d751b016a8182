Data:
  - finding: main
  - {finding: variants, when: variants}
  - figure: series
    draw: gls.standardised
    reads: [series.csv]
    settings: [response, predictors, time]
    caption: The response and its predictors, each standardised.
  - file: series.csv
    caption: The rows as read, oldest first.
Fit:
  - figure: fit
    draw: gls.fit
    reads: [series.csv, residuals.csv]
    settings: [response, predictors, time]
    caption: The data with the OLS and GLS fits.
  - table: estimates
    caption: Coefficients with t intervals.
  - table: parameters
    caption: The error model. phi is the correlation over one time step; sigma is the errors' standard deviation.
  - table: models
    caption: Error models, best first by AIC.
  - table: tests
    caption: Likelihood-ratio tests.
  - figure: variants
    when: variants
    draw: gls.variants
    reads: [variants.csv]
    settings: [response]
    caption: The last term's coefficient and its interval under each variant.
  - {table: variants, when: variants, caption: The variants' fits. phi is the correlation over one of their own steps.}
  - figure: prediction
    when: predict
    draw: gls.prediction
    reads: [predictions.csv]
    settings: [response, time]
    caption: Predictions for the new rows. Near the data in time, they draw on the residuals.
  - {table: predictions, when: predict, caption: "The regression mean and the prediction, each with its interval."}
Diagnostics:
  - figure: residuals-fitted
    draw: gls.residuals_fitted
    reads: [residuals.csv]
    settings: [response]
    caption: Residuals against fitted values. A bend or a funnel speaks against the model.
  - figure: qq
    draw: gls.qq
    reads: [residuals.csv]
    caption: Normal Q-Q plots. Normal residuals follow the dashed line.
  - figure: residuals-time
    draw: gls.residuals_time
    reads: [series.csv, residuals.csv]
    settings: [response, time]
    caption: Residuals in time. Long runs on one side of zero show autocorrelation.
  - figure: autocorrelation
    draw: gls.autocorrelation
    reads: [autocorrelation.csv]
    caption: Autocorrelation before and after whitening. White noise stays in the grey band 95% of the time.
  - table: statistics
    caption: Counts of rows, and statistics of the residuals.
  - file: residuals.csv
    caption: Fitted values and residuals, by row of series.csv.
  - table: cross-check
    when: cross_check
    caption: The ML fit by three dense routes. A gap is the relative difference from the linear-time fit.
  - {finding: coverage, when: coverage}
  - figure: coverage
    when: coverage
    draw: gls.coverage
    reads: [coverage.csv]
    settings: [confidence]
    simulated: true
    caption: Coverage of the last term's interval, with these predictors and simulated AR(1) errors. Bars are two Monte Carlo errors; the dashed line is the nominal level.
