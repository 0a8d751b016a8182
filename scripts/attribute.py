"""Estimate scaling factors and attributable warming."""

from climreg.fingerprint.attribute import attribute
from climreg.settings.fingerprint import Attribution
from climreg.workflow.job import running

with running(snakemake) as job:
    patterns, coverage = job.read("patterns"), job.read("perfect_model")
    job.save(attribute(patterns, coverage, job.settings(Attribution), job.seed))
