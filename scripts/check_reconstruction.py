"""Check the method's algebra, and try it on noise."""

from climreg.reconstruction.checks import run_checks
from climreg.reconstruction.steps import Steps
from climreg.reconstruction.target import Target
from climreg.settings.reconstruction import Estimation
from climreg.workflow.job import running

with running(snakemake) as job:
    steps = Steps.from_dataset(job.read("networks"))
    target = Target.from_dataset(job.read("temperature_pcs"))
    job.save(run_checks(steps, target, job.settings(Estimation), job.seed))
