"""Apply a saved model to new forecasts."""

from climreg.forecast.model import load_model
from climreg.forecast.pairs import read_pairs
from climreg.forecast.postprocess import apply_model, coefficient_table
from climreg.io.fetch import locate_one
from climreg.settings.quantile import ModelInput
from climreg.workflow.job import running

with running(snakemake) as job:
    settings = job.settings(ModelInput)
    model = load_model(locate_one(settings.model))
    pairs, _ = read_pairs(
        settings.data, model.format_for(settings.format), model.columns, observed=False
    )
    job.save(apply_model(model, pairs, settings.thresholds), estimates=coefficient_table(model))
