"""Predict new rows, with intervals."""

from climreg.gls.prediction import predict
from climreg.ingest.series import read_new_rows
from climreg.settings.gls import GlsModel
from climreg.settings.series import Predict
from climreg.workflow.job import running

with running(snakemake) as job:
    model, source = job.settings(GlsModel), job.settings(Predict)
    new = read_new_rows(source.predict, source.format, model)
    job.save(predictions=predict(job.read("series"), new, model))
