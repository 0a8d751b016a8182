# Regression with correlated errors. Run with: climreg run gls.yaml
analyses:
  my-gls:                    # results go to results/my-gls/
    method: gls
    data: dataset:globwarm   # put your own table here; paths are relative to this file
    response: nhtemp
    predictors: [mongolia, urals]
    time: year               # numbers or dates; a missing row is a gap
    # period: [1900, 2000]   # to fit only these times
    # errors: ar1            # to fix the error model; by default several are averaged
    # lags: {urals: [0, 5]}  # to search for a lag, in steps of time
    labels: {nhtemp: Temperature anomaly (K), year: Year}
    # before_present: true   # if times are ages
    # predict: new-rows.csv
