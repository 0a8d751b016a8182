# A Monte Carlo study of estimators whose signals carry noise. Run with: climreg run simulation.yaml
seed: 1
analyses:
  my-simulation:             # results go to results/my-simulation/
    method: simulation
    replicates: 5000
    rows: 100                # any of these settings may be a list, and every combination is run
    signals: 2
    beta: [0, 1]             # the first signal's true coefficient
    signal_to_noise: [1, 2, 5]
    noise: 0.5               # the sd of the response's noise
    correlation: [-0.6, 0]   # between the signals
    omitted: none            # or independent, correlated
