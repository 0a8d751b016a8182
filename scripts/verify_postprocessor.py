"""Train on the earlier pairs, and score on the later ones."""

from climreg.errors import about
from climreg.quantile.verification import verify
from climreg.settings.quantile import Testing, Training
from climreg.workflow.job import running

with running(snakemake) as job, about(job.params.settings["data"]):
    job.save(verify(job.read("pairs"), job.settings(Training), job.settings(Testing)))
