"""Draw one figure from results that are already on disk."""

from importlib import import_module
from pathlib import Path

from climreg.figures.style import Labels, save_figure
from climreg.io.results import read_result
from climreg.workflow.job import running

with running(snakemake) as job:
    drawing = job.params.drawing
    module, function = drawing["function"].split(".")
    draw = getattr(import_module(f"climreg.figures.{module}"), function)
    results = {Path(path).stem.replace("-", "_"): read_result(Path(path)) for path in job.input}
    figure = draw(Labels(drawing["labels"]), **results, **drawing["options"])
    save_figure(figure, Path(job.output[0]), drawing["mark"])
