"""Average the runs into signals, and collect the noise segments."""

from climreg.fingerprint.patterns import gather
from climreg.settings.fingerprint import Blocks
from climreg.workflow.job import running

with running(snakemake) as job:
    job.save(patterns=gather(job.read("observations"), job.read("runs"), job.settings(Blocks)))
