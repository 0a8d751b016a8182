"""Invert the observations for sensitivity and heat uptake."""

from climreg.ensemble.inversion import invert
from climreg.settings.ensemble import Inversion
from climreg.workflow.job import running

with running(snakemake) as job:
    inputs = map(job.read, ["forcing", "parameters", "observations"])
    job.save(invert(*inputs, job.settings(Inversion)))
