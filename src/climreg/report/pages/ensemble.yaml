Data:
  - finding: main
  - {table: members, caption: Each member's quantities.}
  - {file: observations.csv, caption: The observed values and their error covariance.}
Fit:
  - figure: forward
    draw: ensemble.forward
    reads: [members.csv, checks.csv, estimates.csv]
    caption: The members, the observation with its 90% error, what the ensemble predicts for an observation with that error, and the ensemble once updated by it.
  - table: checks
    caption: Each quantity with its predictive interval and two-sided p-value. They allow for the size of the ensemble, and take its members to be independent and normal.
  - figure: joint
    draw: ensemble.joint
    reads: [members.csv, checks.csv, contours.csv]
    caption: The members and the observation. For two or more quantities, the contours are those of the first two, with observational error included.
  - {table: estimates, caption: "The predicted observation, and the true value with the ensemble as its prior."}
Diagnostics:
  - {table: statistics, caption: "The joint test, and its chi-squared form, which rejects too readily for small ensembles."}
  - figure: ranks
    draw: ensemble.ranks
    reads: [ranks.csv]
    caption: The observation's rank, averaged over draws of its error where one is given for each case. The dashed line is flat. For series a case is a year, as a departure from the period's mean; otherwise it is a quantity. Cases are not independent, so flatness is not tested.
