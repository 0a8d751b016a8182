"""Apply an analysis's own model to new forecasts."""

from pathlib import Path

from climreg.ingest.pairs import read_pairs
from climreg.ingest.postprocessor import load_model
from climreg.quantile.postprocess import apply_model
from climreg.settings.quantile import Application
from climreg.workflow.job import running

with running(snakemake) as job:
    settings = job.settings(Application)
    model = load_model(Path(job.input.model))
    pairs, _ = read_pairs(
        settings.apply, model.format_for(settings.format), model.columns, observed=False
    )
    job.save(apply_model(model, pairs, settings.thresholds))
