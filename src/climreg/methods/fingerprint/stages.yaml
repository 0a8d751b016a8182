# The stages of `method: fingerprint`. Each model run is a job, so adding one reads only that one.
method: fingerprint
settings: climreg.methods.fingerprint.settings
forms:
  Fingerprint:
    figure: scaling-factors
    stages: [reduce_observations, reduce_run, gather_patterns, test_perfect_model, attribute]
  PreparedFingerprint:
    key: prepared
    figure: scaling-factors
    stages: [read_prepared, test_perfect_model, attribute]
stages:
  reduce_observations:
    about: Reduce the observations, and keep their gaps for the runs.
    function: observations.reduce_observations
    settings: ObservationInput
    needs: {mem_mb: 2000, per_input_mb: 0.02, minutes: 60}
    priority: 2
    makes: [observations.nc]
  reduce_run:
    about: Reduce one run as the observations were.
    function: runs.reduce_runs
    settings: RunReduction
    reads: [observations]
    each: run_jobs
    group: runs
    needs: {mem_mb: 1500, per_input_mb: 0.02, minutes: 60}
    priority: 2
    makes: ['runs/{part}.nc']
  gather_patterns:
    about: Average the runs into signals, and collect the noise segments.
    function: patterns.gather
    settings: Blocks
    reads: [observations, runs]
    needs: {per_input_mb: 4}
    section: Data
    priority: 2
    makes:
      - {figure: patterns, when: gridded, draw: figures.maps, reads: [patterns],
         caption: "Trends of the observations and of each experiment's mean, all under the observations' mask. Grey cells lack data."}
      - {file: patterns.nc, caption: "The observations, signals and noise segments by block and region."}
  read_prepared:
    about: Read patterns that are already reduced.
    function: prepared.read_prepared
    settings: PreparedInput
    section: Data
    priority: 2
    makes:
      - {file: patterns.nc, caption: "The observations, signals and noise segments by block and region."}
  test_perfect_model:
    about: Measure each estimator's bias and coverage on these signals and this noise.
    function: perfect.perfect_model
    settings: Inference
    reads: [patterns]
    random: true
    needs: {mem_mb: 2000, minutes: 120}
    section: Diagnostics
    priority: 2
    makes:
      - {figure: perfect-model, draw: figures.coverage, reads: [perfect_model], settings: [confidence], simulated: true,
         caption: "Each estimator on these signals, with true factors of 1 and Gaussian noise like the control's. The band is the nominal level, give or take 3 points."}
      - {table: perfect-model,
         caption: The same as numbers. The test takes the models' patterns and variability to be right.}
  attribute:
    about: Estimate scaling factors and attributable warming.
    function: attribute.attribute
    settings: Attribution
    reads: [patterns, perfect_model]
    random: true
    needs: {mem_mb: 2000, minutes: 120}
    makes:
      - finding: main
      - {figure: scaling-factors, draw: figures.factors, reads: [estimates],
         caption: Scaling factors by estimator. A set above 0 is a detection; one that holds 1 agrees with the models. An arrow marks a set that runs on.}
      - {table: estimates,
         caption: Scaling factors. Coverage is how often each interval holds the truth in the perfect-model test.}
      - {figure: series, draw: figures.series, reads: [series],
         caption: Area means of the observations and of the signals as the leading estimator scales them.}
      - {figure: joint-regions, when: several_signals, draw: figures.joint, reads: [regions, estimates],
         caption: "Joint confidence regions of the first two scaling factors, by the estimators that give one."}
      - {figure: warming, draw: figures.warming, reads: [warming],
         caption: "The change that each term accounts for, between the periods in the finding."}
      - {table: warming,
         caption: "Attributable change. The interval allows for noise in the simulated change; the scaling interval does not. Only the additive method allows for the spread between models, and none for error in the observations."}
      - {figure: truncation, section: Diagnostics, draw: figures.truncation, reads: [truncation],
         caption: "OLS and TLS weighted by the leading EOFs; a bar that meets the frame runs on. Below the dashed p-value of 0.05, the residual is too large for the modelled noise."}
      - {table: statistics, section: Diagnostics,
         caption: "Sample sizes, signal strength and correlation, residual tests, and tests for an omitted signal."}
      - series.csv
      - truncation.csv
      - regions.csv
      - unit.txt
