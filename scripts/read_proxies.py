"""Read the proxies into one table of years."""

from climreg.ingest.proxies import read_proxies
from climreg.settings.reconstruction import ProxyInput
from climreg.workflow.job import running

with running(snakemake) as job:
    proxies, sites = read_proxies(job.settings(ProxyInput))
    job.save(proxies=proxies, sites=sites)
