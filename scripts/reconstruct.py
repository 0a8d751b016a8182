"""Calibrate, estimate, rescale, splice and verify."""

from climreg.reconstruction.reconstruct import reconstruct
from climreg.reconstruction.steps import Steps
from climreg.reconstruction.target import Target
from climreg.settings.reconstruction import Estimation
from climreg.workflow.job import running

with running(snakemake) as job:
    steps = Steps.from_dataset(job.read("networks"))
    target = Target.from_dataset(job.read("temperature_pcs"))
    cells, screening = job.read("temperature"), job.read("screening")
    job.save(reconstruct(steps, target, cells, screening, job.settings(Estimation)))
