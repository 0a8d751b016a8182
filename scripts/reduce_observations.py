"""Reduce the observations, and keep their gaps for the runs."""

from climreg.ingest.observations import reduce_observations
from climreg.settings.fingerprint import ObservationInput
from climreg.workflow.job import running

with running(snakemake) as job:
    job.save(observations=reduce_observations(job.settings(ObservationInput)))
