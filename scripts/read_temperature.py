"""Read the temperature, and keep its usable cells."""

from climreg.ingest.temperature import read_temperature, usable_cells
from climreg.settings.reconstruction import TargetInput
from climreg.workflow.job import running

with running(snakemake) as job:
    settings = job.settings(TargetInput)
    cells = usable_cells(read_temperature(settings), settings)
    job.save(temperature=cells, unit=cells.temperature.units)
