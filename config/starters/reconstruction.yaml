# Temperature from proxies. Run with: climreg run reconstruction.yaml
# These proxies are smoothed and partly imputed, and are for demonstration only.
analyses:
  my-reconstruction:         # results go to results/my-reconstruction/
    method: reconstruction
    proxies:                 # or just a path: a table with a year column and one for each proxy
      data: dataset:globwarm
      columns: [wusa, jasper, westgreen, chesapeake, tornetrask, urals, mongolia, tasman]
    temperature: dataset:globwarm   # a table, or a NetCDF field; paths are relative to this file
    variable: nhtemp
    # signs: {tasman: -1}    # where you know them; the rest are inferred
    # season: [6, 7, 8]      # for monthly temperature
    # For MBH98's method in place of the composite, add these three lines:
    # estimator: mbh
    # calibration: [1902, 1980]
    # verification: [1856, 1901]
