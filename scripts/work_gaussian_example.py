"""Work through the Gaussian example, and sweep its observation."""

from climreg.ensemble.gaussian import gaussian_example
from climreg.settings.ensemble import GaussianSettings
from climreg.workflow.job import running

with running(snakemake) as job:
    job.save(gaussian_example(job.settings(GaussianSettings)))
