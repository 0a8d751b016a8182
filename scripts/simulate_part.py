"""Run one part of a design's cells."""

from climreg.settings.simulation import Design
from climreg.simulation.run import run_cells
from climreg.workflow.job import running

with running(snakemake) as job:
    size = job.params.settings["cells_per_job"]
    number = int(job.wildcards.part)
    job.save(part=run_cells(job.settings(Design), job.seed, number * size, (number + 1) * size))
