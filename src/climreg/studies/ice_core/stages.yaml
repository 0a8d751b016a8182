# The stage that the ice-core document adds to `method: gls`.
method: gls
settings: climreg.methods.gls.settings
stages:
  cross_check_gls:
    about: Refit a series by dense formulas.
    function: dense.cross_check
    settings: GlsModel
    reads: [series]
    when: cross_check
    needs: {mem_mb: 2000}
    section: Diagnostics
    makes:
      - {table: cross-check,
         caption: The ML fit by three dense routes. A gap is the relative difference from the linear-time fit.}
