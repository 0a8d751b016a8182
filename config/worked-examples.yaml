# Analyses that no claim rests on. Those on globwarm or simulated data need no download.
analyses:
  era5-trends:
    title: Temperature trends in every cell of ERA5, 1950-2014
    method: gls
    data: dataset:era5-annual-5deg/obs_tas_annual_historical.nc
    response: tas_annual
    predictors: [year]
    labels: {tas_annual: Air temperature (K)}

  globwarm-gls:
    title: Northern Hemisphere temperature on one tree-ring proxy
    method: gls
    data: dataset:globwarm
    response: nhtemp
    predictors: [mongolia]
    time: year
    period: [1856, 2000]
    labels: &globwarm {nhtemp: Temperature anomaly (K), mongolia: Mongolian tree rings (index), year: Year}
    note: &demonstration These proxies are smoothed and partly imputed, and are published for demonstration only.

  globwarm-quantile:
    title: Quantiles of temperature given that proxy
    method: quantile
    data: dataset:globwarm
    response: nhtemp
    predictors: [mongolia]
    time: year
    period: [1856, 2000]
    quantiles: [0.1, 0.5, 0.9]
    labels: *globwarm
    note: *demonstration

  ensembles-simulated:
    title: A simulated ensemble that is right by construction
    method: ensemble
    members: dataset:simulated-ensemble/members.csv
    observations: dataset:simulated-ensemble/observations.csv
    labels: {warming: Warming (K), heat: Heat uptake (ZJ)}

  forecasts-simulated:
    title: Simulated forecasts that run 20% high
    method: quantile
    data: dataset:simulated-forecasts/archive.csv
    forecast: forecast
    valid_time: valid
    lead: lead
    thresholds: [50]
    apply: dataset:simulated-forecasts/new.csv
    labels: {value: Flow (m³/s)}
