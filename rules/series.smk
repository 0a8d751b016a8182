# The table reader that gls and quantile share.

from climreg.settings.series import SeriesInput


rule read_series:
    """Read a response and its predictors from tables."""
    input:
        plan.inputs(SeriesInput),
    output:
        **outputs("series.csv"),
    log:
        "results/{analysis}/logs/read_series.log",
    wildcard_constraints:
        analysis=plan.of_kind("gls", "quantile"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("read_series", SeriesInput),
    script:
        "../scripts/read_series.py"
