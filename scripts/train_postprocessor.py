"""Fit every site and lead time, and save the model."""

from climreg.errors import about
from climreg.quantile.postprocess import train
from climreg.settings.base import Formatted
from climreg.settings.quantile import PairColumns, Training
from climreg.workflow.job import running

with running(snakemake) as job:
    with about(job.params.settings["data"]):
        trained = train(
            job.read("pairs"),
            job.read("set_aside"),
            job.settings(PairColumns),
            job.settings(Formatted).format,
            job.settings(Training),
        )
    job.save(trained, model=trained.model.model_dump(mode="json"))
