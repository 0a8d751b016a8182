"""Fit the quantiles, with their standard errors."""

from climreg.errors import about
from climreg.quantile.series import fit_quantiles
from climreg.settings.quantile import QuantileModel
from climreg.workflow.job import running

with running(snakemake) as job, about(job.params.settings["data"]):
    job.save(fit_quantiles(job.read("series"), job.settings(QuantileModel), job.seed))
