"""Put the parts together."""

import pandas as pd

from climreg.settings.simulation import Design
from climreg.simulation.study import summarise
from climreg.workflow.job import running

with running(snakemake) as job:
    job.save(summarise(pd.concat(job.read("parts")), job.settings(Design)))
