"""Write one simulated data set."""

from climreg.catalogue import dataset_named
from climreg.examples.datasets import write_dataset
from climreg.workflow.job import running

with running(snakemake) as job:
    job.save(stamp=write_dataset(dataset_named(job.wildcards.dataset)))
