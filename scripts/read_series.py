"""Read a response and its predictors from tables."""

from climreg.ingest.series import read_series
from climreg.settings.series import SeriesInput
from climreg.workflow.job import running

with running(snakemake) as job:
    job.save(series=read_series(job.settings(SeriesInput)))
