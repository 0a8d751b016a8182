# The stages of `method: reconstruction`.
method: reconstruction
settings: climreg.methods.reconstruction.settings
forms:
  Reconstruction:
    figure: reconstruction
    stages: [read_proxies, read_temperature, decompose_temperature, assemble_networks, reconstruct, benchmark_reconstruction, diagnose_reconstruction, run_factorial]
  NetworkStudy:
    key: network
    figure: components
    stages: [compare_centrings, centre_noise]
  PseudoproxyStudy:
    key: pseudoproxies
    figure: scores
    simulated: true
    stages: [read_temperature, run_pseudoproxies]
  Composite:
    key: no estimator
    figure: reconstruction
    stages: [read_proxies, read_index, reconstruct_composite]
stages:
  read_proxies:
    about: Read the proxies into one table of years.
    function: proxies.read_proxies
    settings: ProxyInput
    section: Data
    makes:
      - finding: left-out
      - {file: left-out.csv, caption: "The columns of the proxy files that are not used, and why."}
      - proxies.csv
      - sites.csv
      - {file: chronologies.csv, caption: "For files of ring widths: each year's index, cores and EPS."}
  read_index:
    about: Read the temperature, and average it over the cells that each year has.
    function: index.read_index
    settings: IndexInput
    needs: {mem_mb: 2000, per_input_mb: 4}
    section: Data
    makes:
      - {file: instruments.nc, caption: "The temperature as read, and its mean."}
      - unit.txt
      - published.csv
  reconstruct_composite:
    about: Composite the records, calibrate, draw an ensemble and verify.
    function: composite.reconstruct_composite
    settings: Compositing
    reads: [proxies, sites, instruments, published]
    random: true
    needs: {per_input_mb: 60}
    makes:
      - finding: main
      - {figure: reconstruction, draw: composite_figures.curve, reads: [reconstruction, published], settings: [confidence],
         caption: "The reconstruction with its bands, and its observed years enlarged. The bands allow for the records' noise and for the calibration's error, and assume that the records responded in the past as they do now."}
      - {file: reconstruction.csv, caption: "The yearly and 30-year curves with their bands, on the temperature record's own scale."}
      - {file: ensemble.nc, caption: The members that the bands come from.}
      - {file: field.nc, caption: "The mean spread over the cells, and each cell's held-out RE."}
      - {file: records.csv, caption: "Each record's sign and where it came from, its span, and its use."}
      - {file: estimates.csv, caption: Each record's weight in a year that has all of them.}
      - {figure: skill, section: Diagnostics, draw: composite_figures.skill, reads: [reconstruction, skill],
         caption: "The records in each year, and how those records alone do on held-out years. Scores below -1 are drawn at -1."}
      - {figure: sites, section: Diagnostics, draw: composite_figures.sites, reads: [records, field],
         caption: "Where the records are, over each cell's held-out RE if the target is a field. Without places, how well the records agree."}
      - {table: skill, section: Diagnostics, caption: "Verification of each stretch of years, with the records of its thinnest year."}
      - {table: statistics, section: Diagnostics, caption: "The calibration, and verification with all records."}
  read_temperature:
    about: Read the temperature, and keep its usable cells.
    function: temperature.read_cells
    settings: TargetInput
    needs: {mem_mb: 2000, per_input_mb: 4}
    section: Data
    makes:
      - {file: temperature.nc, caption: The temperature cells in use.}
      - unit.txt
  decompose_temperature:
    about: Take the principal components of temperature.
    function: target.decompose
    settings: Decomposition
    reads: [temperature]
    section: Data
    makes:
      - {file: temperature-pcs.nc, holds: target.Target, caption: Their principal components and patterns.}
  assemble_networks:
    about: Screen and standardise the proxies, and take each step's network PCs.
    function: steps.assemble_networks
    settings: Assembly
    reads: [proxies, sites]
    random: true
    section: Data
    makes:
      - {table: screening, caption: "Each proxy, the first year from which it is unbroken, and what limits its use."}
      - {file: networks.nc, holds: steps.Steps, caption: The standardised proxies and network PCs of each step.}
  reconstruct:
    about: Calibrate, estimate, rescale, splice and verify.
    function: reconstruct.reconstruct
    settings: Estimation
    reads: [networks, temperature_pcs, temperature, screening]
    needs: {per_input_mb: 60}
    makes:
      - finding: main
      - {figure: availability, section: Data, draw: figures.availability, reads: [proxies, skill],
         caption: "The proxies available in each year, and the series that each step uses."}
      - {figure: reconstruction, draw: figures.curve, reads: [reconstruction], settings: [calibration, verification],
         caption: "The reconstructed mean, and its observed years enlarged. Bands are twice the step's root-mean-square error; they assume that the past behaves like those years."}
      - {table: skill,
         caption: "Verification scores of the mean by step, the pooled RE of the cells, and calibration scores."}
      - {figure: weights, draw: figures.weights, reads: [estimates, sites],
         caption: "Each standardised series' weight in the mean, in the last step. The bars show up to 40."}
      - {figure: contributions, draw: figures.contributions, reads: [contributions, networks],
         caption: "What each group or proxy adds to the reconstruction, as running means of up to 30 years."}
      - {file: reconstruction.csv, caption: The reconstructed mean with both bands.}
      - {file: estimates.csv, caption: "Each series' weight in the mean, by step."}
      - {file: contributions.csv, caption: Each series' contribution by year; a row adds up to the reconstruction.}
      - {file: calibration.nc, caption: "Calibration coefficients, estimated PCs, and their rescaling."}
      - {file: field.nc, caption: "The reconstructed field, and each cell's scores by step."}
      - {figure: skill-map, section: Diagnostics, draw: figures.skill_map, reads: [field],
         caption: "The last step's scores, cell by cell where the target is a field. Grey cells lack data."}
  benchmark_reconstruction:
    about: Put networks of noise through the whole procedure.
    function: benchmark.noise_benchmarks
    settings: NoiseProcedure
    reads: [proxies, screening, temperature_pcs]
    shared_seed: assemble_networks
    random: true
    needs: {minutes: 120}
    section: Diagnostics
    makes:
      - {finding: benchmarks, section: Diagnostics}
      - {figure: skill, draw: figures.skill, reads: [skill, benchmarks, cross_validation],
         caption: "Skill on held-out years. RE above 0 beats the calibration mean, and CE above 0 the held-out years' own mean."}
      - {table: benchmarks,
         caption: "The verification RE that noise reaches, and the share of noise networks that beat the real one."}
  diagnose_reconstruction:
    about: Cross-validate, weigh each proxy, and run the rival estimators.
    function: diagnostics.diagnose
    settings: Procedure
    reads: [networks, temperature_pcs, temperature]
    needs: {minutes: 60}
    section: Diagnostics
    makes:
      - {finding: diagnostics, section: Diagnostics}
      - {table: cross-validation, caption: Cross-validation in five blocks of years.}
      - {table: influence,
         caption: "Each series' calibration t and Durbin-Watson statistics, and the effect of leaving it out, in the first and last steps."}
      - {figure: inconsistency, draw: figures.inconsistency, reads: [inconsistency],
         caption: "How much the proxies disagree in each year, against calibration."}
      - {figure: rivals, draw: figures.rivals, reads: [rival_series],
         caption: "Six estimators on the same steps, as running means of up to 30 years, each against the others in grey."}
      - {table: rivals, caption: "Their verification scores, last step first."}
      - inconsistency.csv
      - rival-series.csv
  run_factorial:
    about: Run every combination of the method's choices.
    function: factorial.run_factorial
    settings: Procedure
    reads: [proxies, screening, temperature]
    when: factorial
    shared_seed: assemble_networks
    needs: {minutes: 60}
    section: Diagnostics
    makes:
      - finding: factorial
      - {figure: factorial, draw: figures.factorial, reads: [effects, factorial_series],
         caption: How much each of the method's choices moves the curve.}
      - {table: effects,
         caption: Main effects and two-way interactions. The early mean is that of the years before calibration.}
      - {file: factorial.csv, caption: The outcome of each combination.}
      - factorial-series.csv
  compare_centrings:
    about: Read a network, and take its PCs under each centring.
    function: centring.compare_centrings
    settings: NetworkInput
    priority: 3
    makes:
      - finding: main
      - {file: proxies.csv, section: Data, caption: The network as read.}
      - {figure: components, draw: network_figures.components, reads: [components, estimates],
         caption: "For each centring, PC1 and the later PC most like a hockey stick, with their share of the sum of squares and running means of up to 30 years. A PC's sign is arbitrary; all point up here."}
      - {table: estimates,
         caption: "Each PC's share of the sum of squares, and how many standard deviations its calibration mean lies from its full mean."}
      - {figure: loadings, draw: network_figures.loadings, reads: [loadings],
         caption: "Each proxy's loading on PC1, in the order of the short-centred loadings."}
      - components.csv
      - loadings.csv
  centre_noise:
    about: Take the PCs of networks of noise under each centring.
    function: centring.centre_noise
    settings: NetworkSettings
    reads: [proxies]
    random: true
    needs: {minutes: 120}
    section: Diagnostics
    priority: 3
    makes:
      - finding: noise
      - {figure: noise, draw: network_figures.noise, reads: [histogram, estimates], simulated: true,
         caption: "The first PC of networks of noise with each proxy's variance and, for AR(1) and matched noise, its persistence."}
      - {table: noise,
         caption: "The share of noise networks whose PC1 has a hockey-stick index above 1, and above 1.5."}
      - histogram.csv
  run_pseudoproxies:
    about: Score every estimator on a model run.
    function: pseudoproxies.run_pseudoproxies
    settings: Experiment
    reads: [temperature]
    random: true
    needs: {minutes: 60}
    section: Diagnostics
    makes:
      - finding: main
      - {figure: examples, section: Fit, draw: pseudoproxy_figures.examples, reads: [examples], simulated: true,
         caption: "One network at the middle signal-to-noise ratio, as running means of up to 30 years."}
      - {figure: scores, draw: pseudoproxy_figures.scores, reads: [estimates], simulated: true,
         caption: "Mean scores against the known past. Dashed lines mark no skill, no bias, and the true variability."}
      - {table: estimates, caption: "Each score's mean over the networks, its Monte Carlo error, and its 5-95% range."}
      - examples.csv
