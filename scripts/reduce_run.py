"""Reduce one run as the observations were."""

from climreg.fingerprint.ingest import reduce_runs
from climreg.settings.fingerprint import RunInput
from climreg.workflow.job import running

with running(snakemake) as job:
    observations, settings = job.read("observations"), job.settings(RunInput)
    job.save(reduced=reduce_runs(**job.params.run, observations=observations, settings=settings))
