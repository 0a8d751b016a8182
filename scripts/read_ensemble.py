"""Bring members and observations to the same quantities."""

from climreg.ingest.evidence import read_evidence
from climreg.settings.ensemble import EnsembleInput
from climreg.workflow.job import running

with running(snakemake) as job:
    job.save(read_evidence(job.settings(EnsembleInput)))
