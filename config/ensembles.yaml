# Annan (2011), "How not to compare models to data again"
claims: claims/ensembles.yaml
analyses:
  ensembles:
    title: The Gaussian example
    method: ensemble
    gaussian: {mean: 0, sd: 1, observed: 1.5, observation_sd: 2, prior: [-10, 10]}

  ensembles-energy-balance:
    title: A two-box model against observed warming and heat uptake
    method: ensemble
    stand_in: true
    forcing: dataset:ar6-chapter7/AR6_ERF_1750-2019.csv
    aerosol_sd: 0.35 # from AR6's 5-95% range for 2005-2014
    warming:
      data: &hadcrut dataset:hadcrut5-global/*summary*
      variable: &anomaly Anomaly (deg C)
      statistic: change
      base: [1850, 1900]
      period: [2000, 2019]
      sd: 0.1 # assumed; it stands for internal variability too, which the model lacks
    heat: &heat
      data: dataset:ar6-chapter7/AR6_OHC*
      variable: Central Estimate Full-depth
      error: Full-depth Uncertainty (1-sigma)
      statistic: change
      base: [1971, 1971]
      period: [2018, 2018]
    parameters:
      data: dataset:ar6-chapter7/cmip6_twolayer*
      sensitivity: 0.5 t4x
      doubling: 0.5 q4x
      uptake: gamma_2l
      efficacy: eff
      capacity: cmix
      deep_capacity: cdeep
    labels: {warming: "Warming, 1850-1900 to 2000-2019 (K)", heat: "Heat uptake, 1971 to 2018 (ZJ)"}
    note: >-
      The document does not give its settings, so these are our own, and any likeness to its 28% and
      56% is chance. The members are AR6's two-box fits to 35 CMIP6 models.

  ensembles-cmip3:
    title: CMIP3's twentieth-century warming against HadCRUT5
    method: ensemble
    members: dataset:cmip3
    format: {columns: [year, tas]}
    quantities:
      trend:
        period: [1900, 1999]
        scale: 100
        observed: {data: "dataset:hadcrut5-global/*ensemble*", variable: Realization*, error: Coverage uncertainty (1 sigma)}
    labels: {trend: "Trend, 1900-1999 (K per century)"}
    note: &related >-
      Related models are not independent members, and modellers knew this record. Model values are
      air temperature; HadCRUT5 blends in sea surface temperature.

  ensembles-cmip6:
    title: 51 CMIP6 runs against observed warming and heat uptake
    method: ensemble
    members: dataset:cmip6-historical
    quantities:
      warming:
        variable: tas
        statistic: change
        base: [1850, 1900]
        period: [1995, 2014]
        observed: {data: *hadcrut, variable: *anomaly, sd: 0.1}
      heat:
        variable: rsdt - rsut - rlut
        statistic: sum
        period: [1972, 2014]
        scale: 16.094376 # ZJ for 1 W/m2 over the Earth for a year
        observed: {<<: *heat, period: [2014, 2014]}
    labels: {warming: "Warming, 1850-1900 to 1995-2014 (K)", heat: "Heat uptake, 1971 to 2014 (ZJ)"}
    note: *related
