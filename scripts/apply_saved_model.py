"""Apply a saved model to new forecasts."""

from climreg.ingest.pairs import read_pairs
from climreg.ingest.postprocessor import load_model
from climreg.io.fetch import locate_one
from climreg.quantile.postprocess import apply_model, coefficient_table
from climreg.settings.quantile import ModelInput
from climreg.units import unit_in
from climreg.workflow.job import running

with running(snakemake) as job:
    settings = job.settings(ModelInput)
    model = load_model(locate_one(settings.model))
    pairs, _ = read_pairs(
        settings.data, model.format_for(settings.format), model.columns, observed=False
    )
    applied = apply_model(model, pairs, settings.thresholds)
    job.save(applied, estimates=coefficient_table(model), unit=unit_in(model.columns.observed))
