"""Screen and standardise the proxies, and take each step's network PCs."""

from climreg.reconstruction.screening import screen
from climreg.reconstruction.steps import assemble
from climreg.settings.reconstruction import Assembly
from climreg.workflow.job import running

with running(snakemake) as job:
    proxies, settings = job.read("proxies"), job.settings(Assembly)
    screening = screen(proxies, job.read("sites"), settings)
    steps, _ = assemble(proxies, screening, settings, job.seed_of("assemble_networks"))
    job.save(networks=steps.to_dataset(), screening=screening)
