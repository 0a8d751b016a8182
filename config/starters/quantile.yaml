# Quantile regression and forecast post-processing. Run with: climreg run quantile.yaml
analyses:
  my-quantiles:              # results go to results/my-quantiles/
    method: quantile
    data: dataset:globwarm   # put your own table here; paths are relative to this file
    response: nhtemp
    predictors: [mongolia]
    quantiles: [0.1, 0.5, 0.9]
    time: year               # optional; standard errors then allow for serial correlation
    # period: [1900, 2000]   # to fit only these times
    labels: {nhtemp: Temperature anomaly (K)}

  my-postprocessor:          # saves results/my-postprocessor/model.json
    method: quantile
    data: dataset:simulated-forecasts/archive.csv
    forecast: forecast       # for an ensemble, a pattern such as member*
    observed: observed
    valid_time: valid
    lead: lead               # in hours, unless you set lead_unit
    thresholds: [50]
    apply: dataset:simulated-forecasts/new.csv   # optional: new forecasts
    labels: {value: Flow (m³/s)}
