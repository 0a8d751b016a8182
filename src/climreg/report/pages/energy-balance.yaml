Data:
  - finding: main
  - finding: inversion
  - {figure: forcing, draw: balance.forcing, reads: [forcing.csv], caption: The forcing that drives the two-box model.}
  - {file: parameters.csv, caption: The members' parameters.}
  - {file: observations.csv, caption: The observed warming and heat uptake with their error covariance.}
Fit:
  - figure: posterior
    draw: balance.posterior
    reads: [posterior.csv, parameters.csv]
    caption: The joint posterior from observed warming and heat uptake, with the members on it.
  - {figure: marginals, draw: balance.marginals, reads: [posterior.csv, parameters.csv], caption: Each parameter's prior and posterior beside the members.}
  - {table: inversion, caption: The posterior of sensitivity against the ensemble's range.}
  - {figure: forward, as_in: ensemble}
  - {table: checks, as_in: ensemble}
  - {figure: joint, as_in: ensemble}
  - {table: estimates, as_in: ensemble}
Diagnostics:
  - {figure: sensitivity, draw: balance.sensitivity, reads: [sensitivity.csv], caption: How the inversion moves with the prior and the errors assumed.}
  - {table: sensitivity, caption: The same as numbers.}
  - {table: statistics, caption: The joint forward test.}
