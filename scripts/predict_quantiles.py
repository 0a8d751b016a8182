"""Give quantiles for new rows."""

from climreg.ingest.series import read_new_rows
from climreg.quantile.series import predict_quantiles
from climreg.settings.quantile import QuantileModel, Thresholds
from climreg.settings.series import Predict
from climreg.workflow.job import running

with running(snakemake) as job:
    model, source = job.settings(QuantileModel), job.settings(Predict)
    new = read_new_rows(source.predict, source.format, model)
    thresholds = job.settings(Thresholds).thresholds
    job.save(predictions=predict_quantiles(job.read("series"), new, model, thresholds))
