"""Ask whether the ensemble predicted the observations."""

from climreg.ensemble.forward import check_ensemble
from climreg.settings.ensemble import Level
from climreg.workflow.job import running

with running(snakemake) as job:
    evidence = map(job.read, ["members", "observations", "cases"])
    job.save(check_ensemble(*evidence, job.settings(Level).confidence, job.seed))
