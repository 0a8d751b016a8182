"""Score every estimator on a model run."""

from climreg.reconstruction.pseudoproxies import run_pseudoproxies
from climreg.settings.reconstruction import Experiment
from climreg.workflow.job import running

with running(snakemake) as job:
    job.save(run_pseudoproxies(job.read("temperature"), job.settings(Experiment), job.seed))
