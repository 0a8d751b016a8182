# Regression with correlated errors.

from climreg.settings.gls import Covariates, Coverage, GlsModel, GridInput, GridModel, Variants
from climreg.settings.series import Predict


rule fit_gls:
    """Fit a series by OLS and GLS, and diagnose both fits."""
    input:
        series="results/{analysis}/series.csv",
    output:
        **outputs(
            "estimates.csv",
            "parameters.csv",
            "models.csv",
            "tests.csv",
            "statistics.csv",
            "residuals.csv",
            "autocorrelation.csv",
            finding="main",
        ),
    log:
        "results/{analysis}/logs/fit_gls.log",
    wildcard_constraints:
        analysis=plan.of_kind("gls"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("fit_gls", GlsModel, "data"),
    script:
        "../scripts/fit_gls.py"


rule fit_gls_variants:
    """Read and fit each variant of an analysis."""
    input:
        plan.inputs(Variants),
    output:
        **outputs("variants.csv", finding="variants"),
    log:
        "results/{analysis}/logs/fit_gls_variants.log",
    wildcard_constraints:
        analysis=plan.of_kind("gls"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("fit_gls_variants", Variants),
    script:
        "../scripts/fit_gls_variants.py"


rule cross_check_gls:
    """Refit a series by dense formulas."""
    input:
        series="results/{analysis}/series.csv",
    output:
        **outputs("cross-check.csv"),
    log:
        "results/{analysis}/logs/cross_check_gls.log",
    wildcard_constraints:
        analysis=plan.of_kind("gls"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(mem_mb=2000),
    params:
        **plan.params("cross_check_gls", GlsModel),
    script:
        "../scripts/cross_check_gls.py"


rule predict_gls:
    """Predict new rows, with intervals."""
    input:
        plan.inputs(Predict),
        series="results/{analysis}/series.csv",
    output:
        **outputs("predictions.csv"),
    log:
        "results/{analysis}/logs/predict_gls.log",
    wildcard_constraints:
        analysis=plan.of_kind("gls"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("predict_gls", GlsModel, Predict),
    script:
        "../scripts/predict_gls.py"


rule simulate_gls_coverage:
    """Simulate how often the intervals cover the truth."""
    input:
        series="results/{analysis}/series.csv",
    output:
        **outputs("coverage.csv", finding="coverage"),
    log:
        "results/{analysis}/logs/simulate_gls_coverage.log",
    wildcard_constraints:
        analysis=plan.of_kind("gls"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(minutes=60),
    params:
        **plan.params("simulate_gls_coverage", GlsModel, Coverage, random=True),
    script:
        "../scripts/simulate_gls_coverage.py"


rule read_grid:
    """Reduce a gridded response to yearly means."""
    input:
        plan.inputs(GridInput),
    output:
        **outputs("field.nc"),
    log:
        "results/{analysis}/logs/read_grid.log",
    wildcard_constraints:
        analysis=plan.of_kind("gls-grid"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(mem_mb=4000, per_input_mb=0, minutes=60),
    params:
        **plan.params("read_grid", GridInput),
    script:
        "../scripts/read_grid.py"


rule fit_gls_grid:
    """Fit every cell of a grid."""
    input:
        plan.inputs(Covariates),
        field="results/{analysis}/field.nc",
    output:
        **outputs("estimates.csv", "statistics.csv", "maps.nc", finding="main"),
    log:
        "results/{analysis}/logs/fit_gls_grid.log",
    wildcard_constraints:
        analysis=plan.of_kind("gls-grid"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(minutes=60),
    params:
        **plan.params("fit_gls_grid", GridModel, Covariates),
    script:
        "../scripts/fit_gls_grid.py"
