"""Reduce one run as the observations were."""

from climreg.ingest.runs import reduce_runs
from climreg.settings.fingerprint import RunInput
from climreg.workflow.job import running

with running(snakemake) as job:
    observations = job.read("observations")
    settings = job.settings(RunInput)
    job.save(reduced=reduce_runs(**job.params.run, observations=observations, settings=settings))
