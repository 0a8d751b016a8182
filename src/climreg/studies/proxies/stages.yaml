# The stage that McIntyre's post adds to `method: reconstruction`.
method: reconstruction
settings: climreg.methods.reconstruction.settings
stages:
  check_reconstruction:
    about: Check the method's algebra, and try it on noise.
    function: checks.run_checks
    settings: Calibration
    reads: [proxies, screening, temperature_pcs]
    when: checks
    shared_seed: assemble_networks
    random: true
    section: Diagnostics
    makes:
      - {finding: checks, section: Diagnostics}
      - {figure: noise-skill, draw: figures.noise_skill, reads: [noise_skill], simulated: true,
         caption: "White noise calibrated on this target; medians of 500 networks. On the right, one series is replaced by the real one most like a hockey stick."}
      - {table: noise-skill, caption: The same as numbers.}
      - {table: checks,
         caption: "The algebra of McIntyre (2006) on the last step. For a route or an equation, the value is its largest relative difference from the reconstruction's own."}
