"""Refit a series by dense formulas."""

from climreg.gls.dense import cross_check
from climreg.settings.gls import GlsModel
from climreg.workflow.job import running

with running(snakemake) as job:
    job.save(cross_check=cross_check(job.read("series"), job.settings(GlsModel)))
