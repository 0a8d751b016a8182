# Two published reconstructions, from their databases by the default method
claims: claims/paleo-benchmarks.yaml
analyses:
  paleo-ntrend:
    title: Northern summers from N-TREND's tree rings
    method: reconstruction
    proxies: dataset:ntrend2015/N-TREND2015_data.csv
    sites:
      data: dataset:ntrend2015/N-TREND2015_transformed_coordinates.csv
      name: Code
      lat: Lat_transformed
      lon: Long_transformed
      rename: {ASGrid: AG}
    temperature: dataset:crutem-grid-1901-2015/*jja*
    latitudes: [40, 75]
    published: {data: dataset:wilson-2016-nh, variable: WIL16, source: Wilson et al. (2016)}
    labels: {temperature: June-August temperature (K)}

  paleo-pages2k:
    title: Global temperature from the PAGES2k database
    method: reconstruction
    proxies:
      data: dataset:pages2k-v2/*_values.csv
      times: dataset:pages2k-v2/*_year.csv
    sites:
      data: dataset:pages2k-v2/*_metadata.csv
      name: datasetId
      lat: geo_meanLat
      lon: geo_meanLon
      group: archiveType
      negative:   # these fall as the sea warms
        archiveType: [coral, sclerosponge, bivalve, marine sediment]
        paleoData_units: [permil, mmol/mol]
    temperature: dataset:pages2k-2019-gmst
    variable: Instrumental target
    calibration: [1850, 2000]
    published: {data: dataset:pages2k-2019-gmst, variable: Full_ensemble_median, source: PAGES 2k (2019)}
    labels: {temperature: Global temperature (K)}
