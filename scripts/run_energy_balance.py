"""Run each two-box member under the forcing."""

from climreg.ingest.balance import model_evidence, read_forcing, read_parameters
from climreg.settings.ensemble import BalanceInput
from climreg.workflow.job import running

with running(snakemake) as job:
    settings = job.settings(BalanceInput)
    forcing = read_forcing(settings)
    parameters = read_parameters(settings.parameters)
    job.save(model_evidence(forcing, parameters, settings), forcing=forcing, parameters=parameters)
