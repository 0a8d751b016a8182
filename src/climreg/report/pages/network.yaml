Data:
  - finding: main
  - finding: noise
  - {file: proxies.csv, caption: The network as read.}
Fit:
  - figure: components
    draw: networks.components
    reads: [components.csv, estimates.csv]
    caption: For each centring, PC1 and the later PC most like a hockey stick, with their share of the sum of squares and running means of up to 30 years. A PC's sign is arbitrary; all point up here.
  - table: estimates
    caption: Each PC's share of the sum of squares, and how many standard deviations its calibration mean lies from its full mean.
  - figure: loadings
    draw: networks.loadings
    reads: [loadings.csv]
    caption: Each proxy's loading on PC1, in the order of the short-centred loadings.
Diagnostics:
  - figure: noise
    draw: networks.noise
    reads: [histogram.csv, estimates.csv]
    simulated: true
    caption: The first PC of networks of noise with each proxy's variance and, for AR(1) and matched noise, its persistence.
  - table: noise
    caption: The share of noise networks whose PC1 has a hockey-stick index above 1, and above 1.5.
