"""Check the method's algebra, and try it on noise."""

from climreg.reconstruction.checks import run_checks
from climreg.reconstruction.steps import assemble
from climreg.reconstruction.target import Target
from climreg.settings.reconstruction import Assembly, Estimation
from climreg.workflow.job import running

with running(snakemake) as job:
    proxies, screening = job.read("proxies"), job.read("screening")
    steps, recipe = assemble(
        proxies, screening, job.settings(Assembly), job.seed_of("assemble_networks")
    )
    target = Target.from_dataset(job.read("temperature_pcs"))
    job.save(run_checks(steps, recipe, target, job.settings(Estimation), job.seed))
