"""Write the report's first page."""

from pathlib import Path

from climreg.report.html import index_page
from climreg.workflow.job import running

with running(snakemake) as job:
    job.save(page=index_page(Path(job.output.page).parent, job.params.lacking, job.params.order))
