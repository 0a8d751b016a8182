"""Cross-validate, weigh each proxy, and run the rival estimators."""

from climreg.reconstruction.diagnostics import diagnose
from climreg.reconstruction.steps import Steps
from climreg.reconstruction.target import Target
from climreg.settings.reconstruction import Procedure
from climreg.workflow.job import running

with running(snakemake) as job:
    steps = Steps.from_dataset(job.read("networks"))
    target = Target.from_dataset(job.read("temperature_pcs"))
    job.save(diagnose(steps, target, job.read("temperature"), job.settings(Procedure)))
