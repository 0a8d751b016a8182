# MBH98's eleven steps, for your own copy of the authors' public archive in MANNETAL98/ beside
# this file. It has NOT been run on that archive: docs/reconstruction.md lists what is unverified.
analyses:
  mbh98:
    title: MBH98 from its public archive
    method: reconstruction
    estimator: mbh
    temperature: MANNETAL98/INSTRUMENTAL/anomalies-new
    calibration: [1902, 1980]
    verification: [1854, 1901]
    pc_period: [1902, 1993]
    monthly_pcs: true
    fill_gap: 36
    sparse_gaps: [24, 120]
    mean_latitudes: [0, 90]
    cell_scaling: detrended
    area_weighting: cos
    proxy_scaling: detrended
    # The archive lists a weight for each proxy; without these lines they are equal. For example:
    # weights: {data1400 proxy: 1, data1400 proxy2: 0.5}
    proxies: # unverified: the files' names, and that each has the year first and no header
      - {data: MANNETAL98/PROXY/data1400.*, step: 1400, expect: 22, format: &layout {columns: [year, proxy], repeat_last: true}}
      - {data: MANNETAL98/PROXY/data1450.*, step: 1450, format: *layout}
      - {data: MANNETAL98/PROXY/data1500.*, step: 1500, format: *layout}
      - {data: MANNETAL98/PROXY/data1600.*, step: 1600, format: *layout}
      - {data: MANNETAL98/PROXY/data1700.*, step: 1700, format: *layout}
      - {data: MANNETAL98/PROXY/data1730.*, step: 1730, format: *layout}
      - {data: MANNETAL98/PROXY/data1750.*, step: 1750, format: *layout}
      - {data: MANNETAL98/PROXY/data1760.*, step: 1760, format: *layout}
      - {data: MANNETAL98/PROXY/data1780.*, step: 1780, format: *layout}
      - {data: MANNETAL98/PROXY/data1800.*, step: 1800, format: *layout}
      - {data: MANNETAL98/PROXY/data1820.*, step: 1820, expect: 112, format: *layout}
    steps: # unverified: the years and PCs of all but the first step
      - {first: 1400, components: [1]}
      - {first: 1450, components: [1, 2]}
      - {first: 1500, components: [1, 2]}
      - {first: 1600, components: [1, 2, 11, 15]}
      - {first: 1700, components: [1, 2, 5, 11, 15]}
      - {first: 1730, components: [1, 2, 5, 11, 15]}
      - {first: 1750, components: [1, 2, 3, 5, 6, 8, 11, 15]}
      - {first: 1760, components: [1, 2, 3, 4, 5, 7, 9, 11, 15]}
      - {first: 1780, components: [1, 2, 3, 4, 5, 7, 9, 11, 14, 15, 16]}
      - {first: 1800, components: [1, 2, 3, 4, 5, 7, 9, 11, 14, 15, 16]}
      - {first: 1820, components: [1, 2, 3, 4, 5, 7, 9, 11, 14, 15, 16]}
