"""Bring data into the cache. Downloads stay on the submitting node, which has the network."""

from uuid import uuid4

from climreg.workflow.datasets import entry_digest, missing, named

# New in each run, so that a failed attempt is never remembered.
ATTEMPT = f".snakemake/attempts/{uuid4().hex}"


def attempt_first(names):
    """Wait for the attempt to fetch what these analyses lack, if they lack anything."""
    if missing(plan, names):
        checkpoints.attempt_downloads.get()


checkpoint attempt_downloads:
    """Fetch what can be had. Being unreachable is no error here."""
    localrule: True
    output:
        touch(ATTEMPT),
    log:
        "results/logs/attempt_downloads.log",
    params:
        datasets=lambda _: missing(plan, plan.analyses),
    threads: 1
    resources:
        **needs(minutes=120),
    conda:
        ENVIRONMENT
    script:
        "../scripts/attempt_downloads.py"


rule fetch_dataset:
    """Fetch and check one data set, or fail with its address."""
    localrule: True
    output:
        stamp="data/cache/{dataset}/checked.json",
    log:
        "results/logs/fetch_dataset/{dataset}.log",
    wildcard_constraints:
        dataset=named(simulated=False),
    params:
        entry=lambda wildcards: entry_digest(wildcards.dataset),
    threads: 1
    resources:
        **needs(minutes=120),
    conda:
        ENVIRONMENT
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
    params:
        **plan.params("simulate_dataset"),
    threads: 1
    resources:
        **needs(),
    conda:
        ENVIRONMENT
    script:
        "../scripts/simulate_dataset.py"
