# Detection and attribution. Run with: climreg run fingerprint.yaml
# The simulated files have true scaling factors of 0.8 for ANT and 1.2 for NAT.
analyses:
  my-attribution:            # results go to results/my-attribution/
    method: fingerprint
    observations: dataset:simulated-cmip/obs.nc   # paths are relative to this file
    signals:                 # files that differ only in a date range are one run
      ALL: dataset:simulated-cmip/all/*.nc
      NAT: dataset:simulated-cmip/nat/*.nc
    control: dataset:simulated-cmip/piControl/*.nc
    period: [1951, 2010]
    block_years: 5
    regions: hemispheres     # or global, or {tropics: {lat: [-30, 30]}, ...}
    forcings: {ANT: ALL - NAT, NAT: NAT}
    labels: {change: Change (K)}
