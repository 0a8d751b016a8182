# Annan's example, as a form of `method: ensemble`.
method: ensemble
settings: climreg.studies.ensembles.settings
forms:
  GaussianExample:
    key: gaussian
    figure: forward
    stages: [work_gaussian_example]
stages:
  work_gaussian_example:
    about: Work through the Gaussian example, and sweep its observation.
    function: gaussian.gaussian_example
    settings: GaussianSettings
    makes:
      - finding: main
      - {table: estimates, section: Data, caption: The mean and sd of the example's four distributions.}
      - {figure: inversion, draw: figures.normals, reads: [estimates], options: {show: [ensemble, inversion]},
         caption: The comparison that the document warns against. The inversion is wider than the ensemble because the observation is imprecise.}
      - {figure: forward, draw: figures.normals, reads: [estimates], options: {show: [ensemble, predictive, updated]},
         caption: "The forward check, and the ensemble taken as the prior."}
      - {table: statistics, caption: "Probabilities of the ensemble's range, and extremes over the sweep."}
      - {figure: sweep, section: Diagnostics, draw: figures.sweep, reads: [sweep], settings: [confidence],
         caption: "Any observed value and error. Above its dashed line, inversion calls the ensemble too narrow, whatever is observed. The forward check rejects only outside its dashed lines, where the observation is far off and precise."}
      - {figure: growth, section: Diagnostics, draw: figures.growth, reads: [growth],
         caption: The range of a normal ensemble keeps growing with its size.}
      - sweep.csv
      - growth.csv
