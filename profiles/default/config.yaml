# Snakemake applies this profile to every run of the workflow.
# Records beside the results notice changed settings, code and inputs.
rerun-triggers: [mtime, software-env]
rerun-incomplete: true
# The Snakefile takes a lock of its own, which ends with a killed run.
nolock: true
# A rule hands its job to a worker and waits, which needs no process of its own.
force-use-threads: true
# All but source-cache, which would be in a home folder that may not be writable.
shared-fs-usage: [persistence, input-output, software-deployment, software-deployment-cache, sources, storage-local-copies]
logger: climreg
scheduler: greedy
