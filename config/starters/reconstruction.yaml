# Temperature from proxies. Run with: climreg run reconstruction.yaml
# These demonstration proxies fail verification, and the report says so.
analyses:
  my-reconstruction:         # results go to results/my-reconstruction/
    method: reconstruction
    proxies:                 # or just a path: a table with a year column and one for each proxy
      data: dataset:globwarm
      columns: [wusa, jasper, westgreen, chesapeake, tornetrask, urals, mongolia, tasman]
    temperature: dataset:globwarm   # a table, or a NetCDF field; paths are relative to this file
    variable: nhtemp
    calibration: [1902, 1980]
    verification: [1856, 1901]
    estimator: mbh           # or classical, inverse, pcr, pls, cps
    # season: [6, 7, 8]      # for monthly temperature
    # factorial: true        # how much each choice of the method matters
