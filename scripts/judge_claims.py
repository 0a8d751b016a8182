"""Give every claim its verdict."""

from pathlib import Path

from climreg.report.ledger import COLUMNS, build_ledger
from climreg.report.tables import csv_text
from climreg.settings.claims import read_studies
from climreg.workflow.job import running

with running(snakemake) as job:
    studies = read_studies([Path(path) for path in job.params.studies])
    results = Path(job.output.claims).parent
    ledger = build_ledger(studies, results, job.params.lacking, job.params.commands)
    claims = [claim for study in ledger for claim in study["claims"]]
    job.save(claims=csv_text(claims, COLUMNS), ledger=ledger)
