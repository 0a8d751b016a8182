"""Fetch and check one data set."""

from climreg.catalogue import dataset_named
from climreg.io.fetch import fetch
from climreg.workflow.job import running

with running(snakemake) as job:
    dataset = dataset_named(job.wildcards.dataset)
    fetch(dataset)
    job.save(stamp=dataset.files)
