"""Fit a series by OLS and GLS, and diagnose both fits."""

from climreg.errors import about
from climreg.gls.series import fit_series
from climreg.settings.gls import GlsModel
from climreg.workflow.job import running

with running(snakemake) as job, about(job.params.settings["data"]):
    job.save(fit_series(job.read("series"), job.settings(GlsModel)))
