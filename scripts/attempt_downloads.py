"""Fetch the missing data sets that can be had, and log why the others cannot."""

from climreg.catalogue import dataset_named
from climreg.io.fetch import fetch_reachable
from climreg.workflow.job import running

with running(snakemake) as job:
    for reason in fetch_reachable(map(dataset_named, job.params.datasets)).values():
        print(reason)
