# Proxy reconstruction, each stage a file.

from climreg.settings.reconstruction import (
    Assembly,
    Benchmark,
    Decomposition,
    Estimation,
    Experiment,
    NetworkInput,
    NetworkSettings,
    Procedure,
    ProxyInput,
    TargetInput,
)


rule read_proxies:
    """Read the proxies into one table of years."""
    input:
        plan.inputs(ProxyInput),
    output:
        **outputs("proxies.csv", "sites.csv"),
    log:
        "results/{analysis}/logs/read_proxies.log",
    wildcard_constraints:
        analysis=plan.of_kind("reconstruction"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("read_proxies", ProxyInput),
    script:
        "../scripts/read_proxies.py"


rule read_temperature:
    """Read the temperature, and keep its usable cells."""
    input:
        plan.inputs(TargetInput),
    output:
        **outputs("temperature.nc", "unit.txt"),
    log:
        "results/{analysis}/logs/read_temperature.log",
    wildcard_constraints:
        analysis=plan.of_kind("reconstruction", "pseudoproxy"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(mem_mb=2000, per_input_mb=4),
    params:
        **plan.params("read_temperature", TargetInput),
    script:
        "../scripts/read_temperature.py"


rule decompose_temperature:
    """Take the principal components of temperature."""
    input:
        temperature="results/{analysis}/temperature.nc",
    output:
        **outputs("temperature-pcs.nc"),
    log:
        "results/{analysis}/logs/decompose_temperature.log",
    wildcard_constraints:
        analysis=plan.of_kind("reconstruction"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("decompose_temperature", Decomposition),
    script:
        "../scripts/decompose_temperature.py"


rule assemble_networks:
    """Screen and standardise the proxies, and take each step's network PCs."""
    input:
        proxies="results/{analysis}/proxies.csv",
        sites="results/{analysis}/sites.csv",
    output:
        **outputs("networks.nc", "screening.csv"),
    log:
        "results/{analysis}/logs/assemble_networks.log",
    wildcard_constraints:
        analysis=plan.of_kind("reconstruction"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("assemble_networks", Assembly, random=True),
    script:
        "../scripts/assemble_networks.py"


rule reconstruct:
    """Calibrate, estimate, rescale, splice and verify."""
    input:
        networks="results/{analysis}/networks.nc",
        temperature_pcs="results/{analysis}/temperature-pcs.nc",
        temperature="results/{analysis}/temperature.nc",
        screening="results/{analysis}/screening.csv",
    output:
        **outputs(
            "skill.csv",
            "reconstruction.csv",
            "estimates.csv",
            "contributions.csv",
            "calibration.nc",
            "field.nc",
            finding="main",
        ),
    log:
        "results/{analysis}/logs/reconstruct.log",
    wildcard_constraints:
        analysis=plan.of_kind("reconstruction"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(per_input_mb=60),
    params:
        **plan.params("reconstruct", Estimation),
    script:
        "../scripts/reconstruct.py"


rule diagnose_reconstruction:
    """Cross-validate, weigh each proxy, and run the rival estimators."""
    input:
        networks="results/{analysis}/networks.nc",
        temperature_pcs="results/{analysis}/temperature-pcs.nc",
        temperature="results/{analysis}/temperature.nc",
    output:
        **outputs(
            "cross-validation.csv",
            "influence.csv",
            "inconsistency.csv",
            "rivals.csv",
            "rival-series.csv",
            finding="diagnostics",
        ),
    log:
        "results/{analysis}/logs/diagnose_reconstruction.log",
    wildcard_constraints:
        analysis=plan.of_kind("reconstruction"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(minutes=60),
    params:
        **plan.params("diagnose_reconstruction", Procedure),
    script:
        "../scripts/diagnose_reconstruction.py"


rule benchmark_reconstruction:
    """Put networks of noise through the whole procedure."""
    input:
        proxies="results/{analysis}/proxies.csv",
        screening="results/{analysis}/screening.csv",
        temperature_pcs="results/{analysis}/temperature-pcs.nc",
    output:
        **outputs("benchmarks.csv", finding="benchmarks"),
    log:
        "results/{analysis}/logs/benchmark_reconstruction.log",
    wildcard_constraints:
        analysis=plan.of_kind("reconstruction"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(minutes=120),
    params:
        **plan.params("benchmark_reconstruction", Assembly, Estimation, Benchmark, random=True),
    script:
        "../scripts/benchmark_reconstruction.py"


rule run_factorial:
    """Run every combination of the method's choices."""
    input:
        proxies="results/{analysis}/proxies.csv",
        screening="results/{analysis}/screening.csv",
        temperature="results/{analysis}/temperature.nc",
    output:
        **outputs("effects.csv", "factorial.csv", "factorial-series.csv", finding="factorial"),
    log:
        "results/{analysis}/logs/run_factorial.log",
    wildcard_constraints:
        analysis=plan.of_kind("reconstruction"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(minutes=60),
    params:
        **plan.params("run_factorial", Procedure, random=True),
    script:
        "../scripts/run_factorial.py"


rule check_reconstruction:
    """Check the method's algebra, and try it on noise."""
    input:
        proxies="results/{analysis}/proxies.csv",
        screening="results/{analysis}/screening.csv",
        temperature_pcs="results/{analysis}/temperature-pcs.nc",
    output:
        **outputs("checks.csv", "noise-skill.csv", finding="checks"),
    log:
        "results/{analysis}/logs/check_reconstruction.log",
    wildcard_constraints:
        analysis=plan.of_kind("reconstruction"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("check_reconstruction", Assembly, Estimation, random=True),
    script:
        "../scripts/check_reconstruction.py"


rule compare_centrings:
    """Read a network, and take its PCs under each centring."""
    input:
        plan.inputs(NetworkInput),
    output:
        **outputs("proxies.csv", "estimates.csv", "components.csv", "loadings.csv", finding="main"),
    log:
        "results/{analysis}/logs/compare_centrings.log",
    wildcard_constraints:
        analysis=plan.of_kind("network"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("compare_centrings", NetworkInput, "calibration"),
    script:
        "../scripts/compare_centrings.py"


rule centre_noise:
    """Take the PCs of networks of noise under each centring."""
    input:
        proxies="results/{analysis}/proxies.csv",
    output:
        **outputs("noise.csv", "histogram.csv", finding="noise"),
    log:
        "results/{analysis}/logs/centre_noise.log",
    wildcard_constraints:
        analysis=plan.of_kind("network"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(minutes=120),
    params:
        **plan.params("centre_noise", NetworkSettings, random=True),
    script:
        "../scripts/centre_noise.py"


rule run_pseudoproxies:
    """Score every estimator on a model run."""
    input:
        temperature="results/{analysis}/temperature.nc",
    output:
        **outputs("estimates.csv", "examples.csv", finding="main"),
    log:
        "results/{analysis}/logs/run_pseudoproxies.log",
    wildcard_constraints:
        analysis=plan.of_kind("pseudoproxy"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(minutes=60),
    params:
        **plan.params("run_pseudoproxies", Experiment, random=True),
    script:
        "../scripts/run_pseudoproxies.py"
