"""Compute what McKitrick's prose states, and try other readings of his design."""

from climreg.settings.simulation import Design
from climreg.simulation.paper import check_paper
from climreg.workflow.job import running

with running(snakemake) as job:
    job.save(check_paper(job.read("cells"), job.settings(Design), job.seed))
