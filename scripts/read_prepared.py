"""Read patterns that are already reduced."""

from climreg.ingest.prepared import read_prepared
from climreg.settings.fingerprint import PreparedInput
from climreg.workflow.job import running

with running(snakemake) as job:
    job.save(patterns=read_prepared(job.settings(PreparedInput)))
