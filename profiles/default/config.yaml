# Snakemake applies this profile to every run of the workflow.
rerun-incomplete: true
# The Snakefile takes a lock of its own, which ends with a killed run.
nolock: true
scheduler: greedy
