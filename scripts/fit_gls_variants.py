"""Read and fit each variant of an analysis."""

from climreg.gls.variants import fit_variants
from climreg.ingest.series import read_series
from climreg.settings.gls import Variants
from climreg.workflow.job import running

with running(snakemake) as job:
    variants = job.settings(Variants).variants
    job.save(fit_variants({name: (read_series(each), each) for name, each in variants.items()}))
