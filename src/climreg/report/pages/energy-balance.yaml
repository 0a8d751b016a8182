Data:
  - finding: main
  - finding: inversion
  - {figure: forcing, draw: ensemble.forcing, reads: [forcing.csv], caption: The forcing that drives the two-box model.}
  - {file: parameters.csv, caption: The members' parameters.}
  - {file: observations.csv, caption: The observed warming and heat uptake with their error covariance.}
Fit:
  - figure: posterior
    draw: ensemble.posterior
    reads: [posterior.csv, parameters.csv]
    caption: The joint posterior from observed warming and heat uptake, with the members on it.
  - {figure: marginals, draw: ensemble.marginals, reads: [posterior.csv, parameters.csv], caption: Each parameter's prior and posterior beside the members.}
  - {table: inversion, caption: The posterior of sensitivity against the ensemble's range.}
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
  - {figure: sensitivity, draw: ensemble.sensitivity, reads: [sensitivity.csv], caption: How the inversion moves with the prior and the errors assumed.}
  - {table: sensitivity, caption: The same as numbers.}
  - {table: statistics, caption: The joint forward test.}
