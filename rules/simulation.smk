# Monte Carlo studies. A sweep is split into parts that a cluster can share.

from climreg.settings.simulation import Design


rule simulate_part:
    """Run one part of a design's cells."""
    output:
        part="results/{analysis}/parts/{part}.csv",
    log:
        "results/{analysis}/logs/simulate_part/{part}.log",
    wildcard_constraints:
        analysis=plan.of_kind("simulation"),
        part=r"\d+",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(minutes=120),
    params:
        **plan.params("simulate_part", Design, "cells_per_job", random=True),
    script:
        "../scripts/simulate_part.py"


rule summarise_simulation:
    """Put the parts together."""
    input:
        parts=lambda w: [
            f"results/{w.analysis}/parts/{i}.csv" for i in range(plan.analyses[w.analysis].parts)
        ],
    output:
        **outputs("overview.csv", "estimates.csv", "cells.csv", "densities.csv", finding="main"),
    log:
        "results/{analysis}/logs/summarise_simulation.log",
    wildcard_constraints:
        analysis=plan.of_kind("simulation"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("summarise_simulation", Design),
    script:
        "../scripts/summarise_simulation.py"


rule check_paper:
    """Compute what McKitrick's prose states, and try other readings of his design."""
    input:
        cells="results/{analysis}/cells.csv",
    output:
        **outputs("statements.csv", "readings.csv", finding="paper"),
    log:
        "results/{analysis}/logs/check_paper.log",
    wildcard_constraints:
        analysis=plan.of_kind("simulation"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("check_paper", Design, random=True),
    script:
        "../scripts/check_paper.py"


rule tabulate_paper:
    """Make one of McKitrick's six tables."""
    input:
        cells="results/{analysis}/cells.csv",
    output:
        table="results/{analysis}/table-{number}.csv",
    log:
        "results/{analysis}/logs/tabulate_paper/{number}.log",
    wildcard_constraints:
        analysis=plan.of_kind("simulation"),
        number="[1-6]",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("tabulate_paper"),
    script:
        "../scripts/tabulate_paper.py"
