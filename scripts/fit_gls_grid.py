"""Fit every cell of a grid."""

from climreg.gls.grid import fit_grid
from climreg.ingest.series import read_covariates
from climreg.settings.gls import Covariates, GridModel
from climreg.workflow.job import running

with running(snakemake) as job:
    model = job.settings(GridModel)
    covariates = read_covariates(job.settings(Covariates), model.predictors)
    job.save(fit_grid(job.read("field").field, covariates, model))
