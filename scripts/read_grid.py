"""Reduce a gridded response to yearly means."""

from climreg.io.fetch import locate
from climreg.io.fields import read_yearly_field
from climreg.settings.gls import GridInput
from climreg.workflow.job import running

with running(snakemake) as job:
    settings = job.settings(GridInput)
    field = read_yearly_field(
        locate(settings.data), settings.response, settings, settings, settings.period
    )
    job.save(field=field.to_dataset(name="field"))
