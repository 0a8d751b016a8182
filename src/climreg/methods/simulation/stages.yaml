# The stages of `method: simulation`. A sweep is split into parts that a cluster can share.
method: simulation
settings: climreg.methods.simulation.settings
forms:
  Simulation:
    figure: performance
    simulated: true
    stages: [simulate_part, summarise_simulation]
stages:
  simulate_part:
    about: Run one part of a design's cells.
    function: run.run_part
    settings: DesignPart
    each: parts
    random: true
    needs: {minutes: 120}
    priority: 2
    makes: ['parts/{part}.csv']
  summarise_simulation:
    about: Put the parts together.
    function: summary.summarise
    settings: MonteCarloDesign
    reads: [parts]
    makes:
      - finding: main
      - {file: cells.csv, section: Data,
         caption: "Every cell and estimator: bias, spread, quantiles, coverage and detection rate, with Monte Carlo errors and the large-N limit."}
      - {file: estimates.csv, section: Data, caption: "The median, standard deviation and middle 95% of the estimates."}
      - {table: overview,
         caption: Each estimator over all cells. Errors and coverage are medians; false detection (β = 0) and power (β above 0) are means.}
      - {figure: performance, draw: figures.performance, reads: [cells], settings: [confidence],
         caption: One point for each cell. Intervals use each estimator's textbook standard error; dashed lines mark the ideal. Errors that pass 5 are on a scale that is logarithmic beyond 0.1.}
      - {figure: winners, when: sweeps, draw: figures.winners, reads: [cells],
         caption: The estimator with the smallest median absolute error. Settings not on an axis are summarised by the median.}
      - {figure: densities, section: Diagnostics, draw: figures.densities, reads: [densities],
         caption: "Simulated densities in up to six cells, spread through the sweep. The vertical line is the truth."}
      - densities.csv
