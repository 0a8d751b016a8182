# Bring data into the cache. Downloads stay on the submitting node, which has the network.

from uuid import uuid4

from climreg.workflow.datasets import entry_digest, missing, named

# New in each run, so that a failed attempt is never remembered.
ATTEMPT = f".snakemake/attempts/{uuid4().hex}"

# Snakemake loses jobs when it merges groups again after a checkpoint.
if missing(plan, plan.analyses):
    workflow.group_settings.group_components = {}


# Fetch what can be had. Being unreachable is no error here.
checkpoint attempt_downloads:
    output:
        touch(ATTEMPT),
    log:
        "results/logs/attempt_downloads.log",
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(minutes=120),
    params:
        datasets=lambda _: missing(plan, plan.analyses),
    script:
        "../scripts/attempt_downloads.py"


# Fetch and check one data set, or fail with its address.
rule fetch_dataset:
    output:
        stamp="data/cache/{dataset}/checked.json",
    log:
        "results/logs/fetch_dataset/{dataset}.log",
    wildcard_constraints:
        dataset=named(simulated=False),
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(minutes=120),
    params:
        entry=lambda wildcards: entry_digest(wildcards.dataset),
    script:
        "../scripts/fetch_dataset.py"


rule simulate_dataset:
    """Make a data set whose truth is known, for starters and for runs without a network."""
    output:
        stamp="data/cache/{dataset}/checked.json",
    log:
        "results/logs/simulate_dataset/{dataset}.log",
    wildcard_constraints:
        dataset=named(simulated=True),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        **needs(),
    params:
        **plan.params("simulate_dataset"),
    script:
        "../scripts/simulate_dataset.py"
