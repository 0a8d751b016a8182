# Ensembles against observations.

from climreg.settings.ensemble import (
    BalanceInput,
    EnsembleInput,
    GaussianSettings,
    Inversion,
    Level,
)


rule read_ensemble:
    """Bring members and observations to the same quantities."""
    input:
        plan.inputs(EnsembleInput),
    output:
        **outputs("members.csv", "observations.csv", "cases.csv"),
    log:
        "results/{analysis}/logs/read_ensemble.log",
    wildcard_constraints:
        analysis=plan.of_kind("ensemble"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(mem_mb=2000, per_input_mb=2),
    params:
        **plan.params("read_ensemble", EnsembleInput),
    script:
        "../scripts/read_ensemble.py"


rule run_energy_balance:
    """Run each two-box member under the forcing."""
    input:
        plan.inputs(BalanceInput),
    output:
        **outputs("members.csv", "observations.csv", "cases.csv", "forcing.csv", "parameters.csv"),
    log:
        "results/{analysis}/logs/run_energy_balance.log",
    wildcard_constraints:
        analysis=plan.of_kind("energy-balance"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("run_energy_balance", BalanceInput),
    script:
        "../scripts/run_energy_balance.py"


rule check_ensemble:
    """Ask whether the ensemble predicted the observations."""
    input:
        members="results/{analysis}/members.csv",
        observations="results/{analysis}/observations.csv",
        cases="results/{analysis}/cases.csv",
    output:
        **outputs(
            "checks.csv",
            "estimates.csv",
            "statistics.csv",
            "ranks.csv",
            "contours.csv",
            finding="main",
        ),
    log:
        "results/{analysis}/logs/check_ensemble.log",
    wildcard_constraints:
        analysis=plan.of_kind("ensemble", "energy-balance"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("check_ensemble", Level, random=True),
    script:
        "../scripts/check_ensemble.py"


rule invert_energy_balance:
    """Invert the observations for sensitivity and heat uptake."""
    input:
        forcing="results/{analysis}/forcing.csv",
        parameters="results/{analysis}/parameters.csv",
        observations="results/{analysis}/observations.csv",
    output:
        **outputs("inversion.csv", "posterior.csv", "sensitivity.csv", finding="inversion"),
    log:
        "results/{analysis}/logs/invert_energy_balance.log",
    wildcard_constraints:
        analysis=plan.of_kind("energy-balance"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("invert_energy_balance", Inversion),
    script:
        "../scripts/invert_energy_balance.py"


rule work_gaussian_example:
    """Work through the Gaussian example, and sweep its observation."""
    output:
        **outputs("estimates.csv", "statistics.csv", "sweep.csv", "growth.csv", finding="main"),
    log:
        "results/{analysis}/logs/work_gaussian_example.log",
    wildcard_constraints:
        analysis=plan.of_kind("gaussian"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("work_gaussian_example", GaussianSettings),
    script:
        "../scripts/work_gaussian_example.py"
