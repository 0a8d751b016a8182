Data:
  - finding: main
  - {finding: factorial, when: factorial}
  - figure: availability
    draw: reconstruction.availability
    reads: [proxies.csv, skill.csv]
    caption: The proxies available in each year, and the series that each step uses.
  - table: screening
    caption: Each proxy, the first year from which it is unbroken, and what limits its use.
  - {file: temperature.nc, caption: The temperature cells in use.}
  - {file: temperature-pcs.nc, caption: Their principal components and patterns.}
  - {file: networks.nc, caption: The standardised proxies and network PCs of each step.}
Fit:
  - figure: reconstruction
    draw: reconstruction.curve
    reads: [reconstruction.csv, unit.txt]
    settings: [calibration, verification]
    caption: The reconstructed mean, and its observed years enlarged. Bands are twice the step's root-mean-square error; they assume that the past behaves like those years.
  - table: skill
    caption: Verification scores of the mean by step, the pooled RE of the cells, and calibration scores.
  - figure: weights
    draw: reconstruction.weights
    reads: [estimates.csv, sites.csv, unit.txt]
    caption: Each standardised series' weight in the mean, in the last step. The bars show up to 40.
  - figure: contributions
    draw: reconstruction.contributions
    reads: [contributions.csv, networks.nc, unit.txt]
    caption: What each group or proxy adds to the reconstruction, as running means of up to 30 years.
  - {file: reconstruction.csv, caption: The reconstructed mean with both bands.}
  - {file: estimates.csv, caption: "Each series' weight in the mean, by step."}
  - {file: contributions.csv, caption: "Each series' contribution by year; a row adds up to the reconstruction."}
  - {file: calibration.nc, caption: "Calibration coefficients, estimated PCs, and their rescaling."}
  - {file: field.nc, caption: "The reconstructed field, and each cell's scores by step."}
Diagnostics:
  - finding: benchmarks
  - finding: diagnostics
  - figure: skill
    draw: reconstruction.skill
    reads: [skill.csv, benchmarks.csv, cross-validation.csv]
    caption: Skill on held-out years. RE above 0 beats the calibration mean, and CE above 0 the held-out years' own mean.
  - table: benchmarks
    caption: The verification RE that noise reaches, and the share of noise networks that beat the real one.
  - table: cross-validation
    caption: Cross-validation in five blocks of years.
  - figure: skill-map
    draw: reconstruction.skill_map
    reads: [field.nc]
    caption: The last step's scores, cell by cell where the target is a field. Grey cells lack data.
  - table: influence
    caption: Each series' calibration t and Durbin-Watson statistics, and the effect of leaving it out, in the first and last steps.
  - figure: inconsistency
    draw: reconstruction.inconsistency
    reads: [inconsistency.csv]
    caption: How much the proxies disagree in each year, against calibration.
  - figure: rivals
    draw: reconstruction.rivals
    reads: [rival-series.csv, unit.txt]
    caption: Six estimators on the same steps, as running means of up to 30 years, each against the others in grey.
  - table: rivals
    caption: Their verification scores, last step first.
  - figure: factorial
    when: factorial
    draw: reconstruction.factorial
    reads: [effects.csv, factorial-series.csv, unit.txt]
    caption: How much each of the method's choices moves the curve.
  - {table: effects, when: factorial, caption: Main effects and two-way interactions. The early mean is that of the years before calibration.}
  - {file: factorial.csv, when: factorial, caption: The outcome of each combination.}
  - {finding: checks, when: checks}
  - figure: noise-skill
    when: checks
    draw: reconstruction.noise_skill
    reads: [noise-skill.csv]
    simulated: true
    caption: White noise calibrated on this target; medians of 500 networks. On the right, one series is replaced by the real one most like a hockey stick.
  - {table: noise-skill, when: checks, caption: The same as numbers.}
  - {table: checks, when: checks, caption: "The algebra of McIntyre (2006) on the last step. For a route or an equation, the value is its largest relative difference from the reconstruction's own."}
