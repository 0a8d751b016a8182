"""Make one of McKitrick's six tables."""

from climreg.simulation.tables import paper_tables
from climreg.workflow.job import running

with running(snakemake) as job:
    job.save(table=paper_tables(job.read("cells"))[int(job.wildcards.number)])
