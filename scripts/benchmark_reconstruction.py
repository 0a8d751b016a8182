"""Put networks of noise through the whole procedure."""

from climreg.reconstruction.benchmark import noise_benchmarks
from climreg.reconstruction.steps import assemble
from climreg.reconstruction.target import Target
from climreg.settings.reconstruction import Assembly, Benchmark, Estimation
from climreg.workflow.job import running

with running(snakemake) as job:
    proxies, screening = job.read("proxies"), job.read("screening")
    steps, recipe = assemble(
        proxies, screening, job.settings(Assembly), job.seed_of("assemble_networks")
    )
    target = Target.from_dataset(job.read("temperature_pcs"))
    settings, noise = job.settings(Estimation), job.settings(Benchmark)
    job.save(noise_benchmarks(steps, recipe, target, settings, noise, job.seed))
