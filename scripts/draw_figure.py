"""Draw one figure from results that are already on disk."""

from pathlib import Path

from climreg.figures.draw import draw, save_figure
from climreg.workflow.job import running

with running(snakemake) as job:
    figure = draw(job.params.drawing, [Path(path) for path in job.input])
    save_figure(figure, Path(job.output[0]), job.params.drawing["caption"])
