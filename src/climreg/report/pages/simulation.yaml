Data:
  - {finding: paper, when: paper}
  - finding: main
  - {file: cells.csv, caption: "Every cell and estimator: bias, spread, quantiles, coverage and detection rate, with Monte Carlo errors and the large-N limit."}
  - {file: estimates.csv, caption: "The median, standard deviation and middle 95% of the estimates."}
Fit:
  - table: overview
    caption: Each estimator over all cells. Errors and coverage are medians; false detection (β = 0) and power (β above 0) are means.
  - figure: performance
    draw: simulation.performance
    reads: [cells.csv]
    settings: [confidence]
    caption: One point for each cell. Intervals use each estimator's textbook standard error; dashed lines mark the ideal. Errors that pass 5 are on a scale that is logarithmic beyond 0.1.
  - figure: winners
    when: sweeps
    draw: simulation.winners
    reads: [cells.csv]
    caption: The estimator with the smallest median absolute error. Settings not on an axis are summarised by the median.
  - figure: figure-1
    when: paper
    draw: simulation.paper_panels
    reads: [densities.csv]
    options: {coupling: 0, noise: 1}
    caption: "Figure 1: independent signals, unscaled response noise. Left, the paper's normal densities, which TLS's outliers can flatten; right, the simulated ones. The vertical line is the truth."
  - table: table-1
    when: paper
    caption: "Table 1: independent signals, unscaled response noise. Width is the 97.5th percentile less the median; the limit is for large N."
  - figure: figure-2
    when: paper
    draw: simulation.paper_panels
    reads: [densities.csv]
    options: {coupling: 0, noise: 0.5}
    caption: "Figure 2: independent signals, halved response noise. Left, the paper's normal densities, which TLS's outliers can flatten; right, the simulated ones. The vertical line is the truth."
  - table: table-2
    when: paper
    caption: "Table 2: independent signals, halved response noise. Width is the 97.5th percentile less the median; the limit is for large N."
  - {table: table-3, when: paper, caption: "Table 3: the 97.5th percentile when β = 0, Eq. 4."}
  - table: table-4
    when: paper
    caption: "Table 4: the preferred estimator. It is the one less biased by more than 0.05 (b) or, failing that, the one whose width is over 10% smaller (e). The paper gives no such rule."
  - figure: figure-3
    when: paper
    draw: simulation.paper_panels
    reads: [densities.csv]
    options: {coupling: -0.15, noise: 1}
    caption: "Figure 3: c = -0.15, unscaled response noise. Left, the paper's normal densities, which TLS's outliers can flatten; right, the simulated ones. The vertical line is the truth."
  - table: table-5
    when: paper
    caption: "Table 5: c = -0.15, unscaled response noise. Width is the 97.5th percentile less the median; the limit is for large N."
  - figure: figure-4
    when: paper
    draw: simulation.paper_panels
    reads: [densities.csv]
    options: {coupling: -0.15, noise: 0.5}
    caption: "Figure 4: c = -0.15, halved response noise. Left, the paper's normal densities, which TLS's outliers can flatten; right, the simulated ones. The vertical line is the truth."
  - table: table-6
    when: paper
    caption: "Table 6: c = -0.15, halved response noise. Width is the 97.5th percentile less the median; the limit is for large N."
Diagnostics:
  - figure: densities
    draw: simulation.densities
    reads: [densities.csv]
    caption: Simulated densities in up to six cells, spread through the sweep. The vertical line is the truth.
  - table: readings
    when: paper
    caption: TLS's median bias under other readings of the text, at c = 0, s = 2 and unscaled response noise; 4,000 replicates.
  - {table: statements, when: paper, caption: The quantities behind the statements in the paper's prose. Biases are medians.}
