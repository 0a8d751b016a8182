"""Run each two-box member under the forcing."""

from climreg.ensemble.twobox import run_members
from climreg.ingest.balance import balance_evidence, read_forcing, read_parameters
from climreg.settings.ensemble import BalanceInput
from climreg.workflow.job import running

with running(snakemake) as job:
    settings = job.settings(BalanceInput)
    forcing = read_forcing(settings)
    parameters = read_parameters(settings.parameters)
    evidence = balance_evidence(run_members(forcing, parameters), settings)
    job.save(evidence, forcing=forcing, parameters=parameters)
