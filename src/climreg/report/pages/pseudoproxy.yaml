Data:
  - finding: main
  - {file: temperature.nc, caption: The model field that serves as the truth.}
Fit:
  - figure: examples
    draw: pseudoproxies.examples
    reads: [examples.csv, unit.txt]
    simulated: true
    caption: One network at the middle signal-to-noise ratio, as running means of up to 30 years.
Diagnostics:
  - figure: scores
    draw: pseudoproxies.scores
    reads: [estimates.csv, unit.txt]
    simulated: true
    caption: Mean scores against the known past. Dashed lines mark no skill, no bias, and the true variability.
  - table: estimates
    caption: Each score's mean over the networks, its Monte Carlo error, and its 5-95% range.
