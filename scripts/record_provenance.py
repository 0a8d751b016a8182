"""Record what went into an analysis."""

from climreg.report.provenance import provenance
from climreg.workflow.job import running

with running(snakemake) as job:
    name, given = job.wildcards.analysis, job.params
    finding = job.read("finding")
    job.save(
        provenance=provenance(name, given.settings, given.sources, given.seed, given.mark, finding)
    )
