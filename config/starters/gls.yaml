# Regression with correlated errors. Run with: climreg run gls.yaml
analyses:
  my-gls:                    # results go to results/my-gls/
    method: gls
    data: dataset:globwarm   # put your own table here; paths are relative to this file
    response: nhtemp
    predictors: [mongolia, urals]
    time: year               # numbers or dates; a missing row is a gap
    # period: [1900, 2000]   # to fit only these times
    errors: ar1              # or independent, ar2, arma11, or car1 for uneven times
    criterion: ml            # or reml
    labels: {nhtemp: Temperature anomaly (K), year: Year}
    # before_present: true   # if times are ages
    # predict: new-rows.csv
