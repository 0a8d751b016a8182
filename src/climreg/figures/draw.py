"""Draw a page's figure from results on disk, and finish it for print."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from matplotlib.figure import Figure

from climreg.figures.style import RED, Labels
from climreg.io.atomic import replacing
from climreg.io.results import read_result


def _letter_panels(figure: Figure) -> None:
    panels = [ax for ax in figure.axes if ax.get_label() != "<colorbar>"]
    for letter, ax in zip(ascii_lowercase, panels if len(panels) > 1 else []):
        ax.set_title(f"({letter}) {ax.get_title('left')}".strip())


def _add_mark(figure: Figure, mark: str) -> None:
    """Write below the panels, in a strip that the layout leaves free."""
    line = free = 0.2 / figure.get_figheight()
    for text in figure.texts:
        if text.get_text() == figure.get_supxlabel():
            # The layout would leave a shared x label at the very foot, beside the mark.
            figure.supxlabel(text.get_text(), x=text.get_position()[0], y=1.1 * line)
            free = 2 * line
    engine: Any = figure.get_layout_engine()
    engine.set(rect=(0, free, 1, 1 - free))
    figure.text(0.99, line / 3, mark, ha="right", fontsize=8, style="italic", color=RED)


def draw(drawing: Mapping[str, Any], inputs: Sequence[Path]) -> Figure:
    """Call a drawing's function with the labels, each input by its name, and its options."""
    module, function = drawing["function"].split(".")
    results = {path.stem.replace("-", "_"): read_result(path) for path in inputs}
    figure = getattr(import_module(f"climreg.figures.{module}"), function)(
        Labels(drawing["labels"]), **results, **drawing["options"]
    )
    _letter_panels(figure)
    if drawing["mark"]:
        _add_mark(figure, drawing["mark"])
    return figure


def save_figure(figure: Figure, path: Path, caption: str = "") -> None:
    """Save a figure with its caption inside, and with no date, so that it is the same file."""
    metadata: dict[str, Any] = {
        ".png": {"Description": caption},
        ".pdf": {"Subject": caption, "CreationDate": None},
        ".svg": {"Description": caption, "Date": None},
    }
    dpi = 150 if path.suffix == ".png" else 300
    with replacing(path) as partial:
        figure.savefig(partial, dpi=dpi, metadata=metadata[path.suffix])
