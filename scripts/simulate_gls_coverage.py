"""Simulate how often the intervals cover the truth."""

from climreg.gls.coverage import simulate_coverage
from climreg.settings.gls import GlsModel
from climreg.workflow.job import running

with running(snakemake) as job:
    replicates = job.params.settings["coverage"]
    job.save(simulate_coverage(job.read("series"), job.settings(GlsModel), replicates, job.seed))
