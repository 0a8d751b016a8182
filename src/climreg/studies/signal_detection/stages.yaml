# The stages that McKitrick's paper adds to `method: simulation`.
method: simulation
settings: climreg.methods.simulation.settings
stages:
  tabulate_paper:
    about: Make McKitrick's six tables.
    function: tables.paper_tables
    reads: [cells]
    when: paper
    makes:
      - {figure: figure-1, draw: figures.paper_panels, reads: [densities], options: {coupling: 0, noise: 1},
         caption: "Figure 1: independent signals, unscaled response noise. Left, the paper's normal densities, which TLS's outliers can flatten; right, the simulated ones. The vertical line is the truth."}
      - {table: table-1,
         caption: "Table 1: independent signals, unscaled response noise. Width is the 97.5th percentile less the median; the limit is for large N."}
      - {figure: figure-2, draw: figures.paper_panels, reads: [densities], options: {coupling: 0, noise: 0.5},
         caption: "Figure 2: independent signals, halved response noise. Left, the paper's normal densities, which TLS's outliers can flatten; right, the simulated ones. The vertical line is the truth."}
      - {table: table-2,
         caption: "Table 2: independent signals, halved response noise. Width is the 97.5th percentile less the median; the limit is for large N."}
      - {table: table-3, caption: "Table 3: the 97.5th percentile when β = 0, Eq. 4."}
      - {table: table-4,
         caption: "Table 4: the preferred estimator. It is the one less biased by more than 0.05 (b) or, failing that, the one whose width is over 10% smaller (e). The paper gives no such rule."}
      - {figure: figure-3, draw: figures.paper_panels, reads: [densities], options: {coupling: -0.15, noise: 1},
         caption: "Figure 3: c = -0.15, unscaled response noise. Left, the paper's normal densities, which TLS's outliers can flatten; right, the simulated ones. The vertical line is the truth."}
      - {table: table-5,
         caption: "Table 5: c = -0.15, unscaled response noise. Width is the 97.5th percentile less the median; the limit is for large N."}
      - {figure: figure-4, draw: figures.paper_panels, reads: [densities], options: {coupling: -0.15, noise: 0.5},
         caption: "Figure 4: c = -0.15, halved response noise. Left, the paper's normal densities, which TLS's outliers can flatten; right, the simulated ones. The vertical line is the truth."}
      - {table: table-6,
         caption: "Table 6: c = -0.15, halved response noise. Width is the 97.5th percentile less the median; the limit is for large N."}
  check_paper:
    about: Compute what McKitrick's prose states, and try other readings of his design.
    function: paper.check_paper
    settings: MonteCarloDesign
    reads: [cells]
    when: paper
    random: true
    section: Diagnostics
    makes:
      - {finding: paper, leads: true}
      - {table: readings,
         caption: "TLS's median bias under other readings of the text, at c = 0, s = 2 and unscaled response noise; 4,000 replicates."}
      - {table: statements, caption: The quantities behind the statements in the paper's prose. Biases are medians.}
