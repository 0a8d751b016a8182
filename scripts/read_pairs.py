"""Read the archive of forecasts and observations."""

from climreg.ingest.pairs import at_leads, read_pairs
from climreg.settings.quantile import PairInput
from climreg.units import unit_in
from climreg.workflow.job import running

with running(snakemake) as job:
    settings = job.settings(PairInput)
    pairs, set_aside = read_pairs(settings.data, settings.format, settings)
    job.save(
        pairs=at_leads(pairs, settings.leads), set_aside=set_aside, unit=unit_in(settings.observed)
    )
