"""Take the PCs of networks of noise under each centring."""

from climreg.reconstruction.centring import centre_noise
from climreg.settings.reconstruction import NetworkSettings
from climreg.workflow.job import running

with running(snakemake) as job:
    job.save(centre_noise(job.read("proxies"), job.settings(NetworkSettings), job.seed))
