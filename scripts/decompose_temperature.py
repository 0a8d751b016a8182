"""Take the principal components of temperature."""

from climreg.reconstruction.target import Target
from climreg.settings.reconstruction import Decomposition
from climreg.workflow.job import running

with running(snakemake) as job:
    target = Target.of(job.read("temperature"), job.settings(Decomposition))
    job.save(temperature_pcs=target.to_dataset())
