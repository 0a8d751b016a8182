"""Read a network, and take its PCs under each centring."""

from climreg.ingest.proxies import read_proxy_files
from climreg.reconstruction.centring import compare_centrings
from climreg.settings.fields import Season
from climreg.settings.reconstruction import NetworkInput
from climreg.workflow.job import running

with running(snakemake) as job:
    proxies = read_proxy_files(job.settings(NetworkInput).network, Season())[0].reset_index()
    job.save(compare_centrings(proxies, job.params.settings["calibration"]), proxies=proxies)
