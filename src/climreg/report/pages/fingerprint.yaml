Data:
  - finding: main
  - figure: patterns
    when: gridded
    draw: fingerprint.maps
    reads: [patterns.nc]
    caption: Trends of the observations and of each experiment's mean, all under the observations' mask. Grey cells lack data.
  - {file: patterns.nc, caption: "The observations, signals and noise segments by block and region."}
Fit:
  - figure: scaling-factors
    draw: fingerprint.factors
    reads: [estimates.csv]
    caption: Scaling factors by estimator. A set above 0 is a detection; one that holds 1 agrees with the models. An arrow marks a set that runs on.
  - table: estimates
    caption: Scaling factors. Coverage is how often each interval holds the truth in the perfect-model test.
  - figure: series
    draw: fingerprint.series
    reads: [series.csv, unit.txt]
    caption: Area means of the observations and of the signals as the leading estimator scales them.
  - figure: joint-regions
    when: several_signals
    draw: fingerprint.joint
    reads: [regions.csv, estimates.csv]
    caption: Joint confidence regions of the first two scaling factors, by the estimators that give one.
  - figure: warming
    draw: fingerprint.warming
    reads: [warming.csv, unit.txt]
    caption: The change that each term accounts for, between the periods in the finding.
  - table: warming
    caption: Attributable change. The interval allows for noise in the simulated change; the scaling interval does not. Only the additive method allows for the spread between models, and none for error in the observations.
Diagnostics:
  - figure: perfect-model
    draw: fingerprint.coverage
    reads: [perfect-model.csv]
    settings: [confidence]
    simulated: true
    caption: Each estimator on these signals, with true factors of 1 and Gaussian noise like the control's. The band is the nominal level, give or take 3 points.
  - {table: perfect-model, caption: The same as numbers. The test takes the models' patterns and variability to be right.}
  - figure: truncation
    draw: fingerprint.truncation
    reads: [truncation.csv]
    caption: OLS and TLS weighted by the leading EOFs; a bar that meets the frame runs on. Below the dashed p-value of 0.05, the residual is too large for the modelled noise.
  - table: statistics
    caption: Sample sizes, signal strength and correlation, residual tests, and tests for an omitted signal.
