Data:
  - finding: main
  - {table: estimates, caption: The mean and sd of the example's four distributions.}
Fit:
  - figure: inversion
    draw: gaussian.normals
    reads: [estimates.csv]
    options: {show: [ensemble, inversion]}
    caption: The comparison that the document warns against. The inversion is wider than the ensemble because the observation is imprecise.
  - figure: forward
    draw: gaussian.normals
    reads: [estimates.csv]
    options: {show: [ensemble, predictive, updated]}
    caption: The forward check, and the ensemble taken as the prior.
  - {table: statistics, caption: "Probabilities of the ensemble's range, and extremes over the sweep."}
Diagnostics:
  - figure: sweep
    draw: gaussian.sweep
    reads: [sweep.csv]
    settings: [confidence]
    caption: Any observed value and error. Above its dashed line, inversion calls the ensemble too narrow, whatever is observed. The forward check rejects only outside its dashed lines, where the observation is far off and precise.
  - {figure: growth, draw: gaussian.growth, reads: [growth.csv], caption: The range of a normal ensemble keeps growing with its size.}
