# Bring data into the cache. Downloads stay on the submitting node, which has the network.

from climreg.catalogue import catalogue


# Fetch what can be had. Being unreachable is no error here.
checkpoint attempt_downloads:
    output:
        execution.attempt,
    log:
        "results/logs/attempt_downloads.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        **needs(minutes=120),
    run:
        execution.carry_out(rule, wildcards, conda_env)


execution.wait_for_downloads = checkpoints.attempt_downloads.get


rule fetch_dataset:
    """Fetch and check one data set, or fail with its address."""
    output:
        "data/cache/{dataset}/checked.json",
    log:
        "results/logs/fetch_dataset/{dataset}.log",
    wildcard_constraints:
        dataset=pattern(name for name, dataset in catalogue().items() if not dataset.simulated),
    priority: 4  # the longest stages wait for it
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        **needs(minutes=120),
    run:
        execution.carry_out(rule, wildcards, conda_env)


rule simulate_dataset:
    """Make a data set whose truth is known, for starters and for runs without a network."""
    input:
        execution.inputs("simulate_dataset"),
    output:
        "data/cache/{dataset}/checked.json",
    log:
        "results/logs/simulate_dataset/{dataset}.log",
    wildcard_constraints:
        dataset=pattern(name for name, dataset in catalogue().items() if dataset.simulated),
    conda:
        ENVIRONMENT
    resources:
        **needs(),
    run:
        execution.carry_out(rule, wildcards, conda_env)
