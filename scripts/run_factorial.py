"""Run every combination of the method's choices."""

from climreg.reconstruction.factorial import run_factorial
from climreg.settings.reconstruction import Procedure
from climreg.workflow.job import running

with running(snakemake) as job:
    proxies = job.read("proxies")
    screening = job.read("screening")
    cells = job.read("temperature")
    job.save(
        run_factorial(
            proxies, screening, cells, job.settings(Procedure), job.seed_of("assemble_networks")
        )
    )
