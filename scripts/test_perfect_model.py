"""Measure each estimator's bias and coverage on these signals and this noise."""

from climreg.fingerprint.perfect import perfect_model
from climreg.settings.fingerprint import Inference
from climreg.workflow.job import running

with running(snakemake) as job:
    job.save(perfect_model=perfect_model(job.read("patterns"), job.settings(Inference), job.seed))
