"""Go through the least-squares exercise."""

from climreg.quantile.exercise import run_exercise
from climreg.settings.quantile import Exercise
from climreg.workflow.job import running

with running(snakemake) as job:
    job.save(run_exercise(job.read("series"), job.settings(Exercise)))
