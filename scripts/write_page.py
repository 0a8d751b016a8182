"""Write an analysis's page."""

from pathlib import Path

from climreg.report.html import analysis_page
from climreg.workflow.job import running

with running(snakemake) as job:
    folder, given = Path(job.output.page).parent, job.params
    job.save(page=analysis_page(folder, given.shown, given.command, given.study))
