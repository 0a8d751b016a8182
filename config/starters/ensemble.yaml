# An ensemble against uncertain observations. Run with: climreg run ensemble.yaml
analyses:
  my-ensemble:               # results go to results/my-ensemble/
    method: ensemble
    # A row for each member, and a column for each quantity. Paths are relative to this file.
    members: dataset:simulated-ensemble/members.csv
    # A row for each quantity, with the columns quantity, value and sd.
    observations: dataset:simulated-ensemble/observations.csv
    confidence: 0.9
    labels: {warming: Warming (K), heat: Heat uptake (ZJ)}
