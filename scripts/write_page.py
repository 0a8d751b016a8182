"""Write an analysis's page."""

from pathlib import Path

from climreg.report.html import analysis_page
from climreg.workflow.job import running

with running(snakemake) as job:
    job.save(page=analysis_page(Path(job.output.page).parent, job.params.shown))
