# Detection and attribution. Each model run is a job, so adding one processes only that one.

from climreg.settings.fingerprint import (
    Attribution,
    Blocks,
    Inference,
    ObservationInput,
    PreparedInput,
    RunInput,
)
from climreg.workflow.wiring import source_digests, source_inputs


rule reduce_observations:
    """Reduce the observations, and keep their gaps for the runs."""
    input:
        plan.inputs(ObservationInput),
    output:
        **outputs("observations.nc"),
    log:
        "results/{analysis}/logs/reduce_observations.log",
    wildcard_constraints:
        analysis=plan.of_kind("fingerprint"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(mem_mb=2000, per_input_mb=0.02, minutes=60),
    params:
        **plan.params("reduce_observations", ObservationInput),
    script:
        "../scripts/reduce_observations.py"


rule reduce_run:
    """Reduce one run as the observations were."""
    input:
        lambda w: source_inputs(run_of(w).sources),
        observations="results/{analysis}/observations.nc",
    output:
        reduced="results/{analysis}/runs/{run}.nc",
    log:
        "results/{analysis}/logs/reduce_run/{run}.log",
    wildcard_constraints:
        analysis=plan.of_kind("fingerprint"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(mem_mb=1500, per_input_mb=0.02, minutes=60),
    params:
        **plan.params("reduce_run", RunInput),
        run=lambda w: run_of(w).as_plain(),
        run_files=lambda w: source_digests(run_of(w).sources),
    script:
        "../scripts/reduce_run.py"


rule gather_patterns:
    """Average the runs into signals, and collect the noise segments."""
    input:
        observations="results/{analysis}/observations.nc",
        runs=lambda w: [
            f"results/{w.analysis}/runs/{run}.nc" for run in plan.analyses[w.analysis].run_jobs
        ],
    output:
        **outputs("patterns.nc"),
    log:
        "results/{analysis}/logs/gather_patterns.log",
    wildcard_constraints:
        analysis=plan.of_kind("fingerprint"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(per_input_mb=4),
    params:
        **plan.params("gather_patterns", Blocks),
    script:
        "../scripts/gather_patterns.py"


rule read_prepared:
    """Read patterns that are already reduced."""
    input:
        plan.inputs(PreparedInput),
    output:
        **outputs("patterns.nc"),
    log:
        "results/{analysis}/logs/read_prepared.log",
    wildcard_constraints:
        analysis=plan.of_kind("fingerprint-prepared"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("read_prepared", PreparedInput),
    script:
        "../scripts/read_prepared.py"


rule test_perfect_model:
    """Measure each estimator's bias and coverage on these signals and this noise."""
    input:
        patterns="results/{analysis}/patterns.nc",
    output:
        **outputs("perfect-model.csv"),
    log:
        "results/{analysis}/logs/test_perfect_model.log",
    wildcard_constraints:
        analysis=plan.of_kind("fingerprint", "fingerprint-prepared"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(mem_mb=2000, minutes=120),
    params:
        **plan.params("test_perfect_model", Inference, random=True),
    script:
        "../scripts/test_perfect_model.py"


rule attribute:
    """Estimate scaling factors and attributable warming."""
    input:
        patterns="results/{analysis}/patterns.nc",
        perfect_model="results/{analysis}/perfect-model.csv",
    output:
        **outputs(
            "estimates.csv",
            "warming.csv",
            "statistics.csv",
            "series.csv",
            "truncation.csv",
            "regions.csv",
            "unit.txt",
            finding="main",
        ),
    log:
        "results/{analysis}/logs/attribute.log",
    wildcard_constraints:
        analysis=plan.of_kind("fingerprint", "fingerprint-prepared"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(mem_mb=2000, minutes=120),
    params:
        **plan.params("attribute", Attribution, random=True),
    script:
        "../scripts/attribute.py"
