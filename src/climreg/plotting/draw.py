"""Draw a declared figure, and finish it for print."""

import io
import textwrap
from collections.abc import Mapping
from string import ascii_lowercase
from typing import Any

import matplotlib as mpl
from matplotlib.figure import Figure
from matplotlib.text import Text

from climreg.plotting.labels import Labels
from climreg.plotting.style import RED, STYLE
from climreg.stages import load


def _letter_panels(figure: Figure) -> None:
    panels = [ax for ax in figure.axes if ax.get_label() != "<colorbar>"]
    for letter, ax in zip(ascii_lowercase, panels if len(panels) > 1 else []):
        ax.set_title(f"({letter}) {ax.get_title('left')}".strip())


def _title(ax: Any) -> Text:
    return ax.set_title(ax.get_title("left"))  # the only public way to the text itself


def _wrap_long_texts(figure: Figure) -> None:
    """Break titles and labels to their panel's size. Users' column names can be any length."""
    texts = [
        (ax, text, side)
        for ax in figure.axes
        for text, side in [(_title(ax), 0), (ax.xaxis.label, 0), (ax.yaxis.label, 1)]
        if ax.get_label() != "<colorbar>"
    ]

    def excess(ax: Any, text: Text, side: int) -> float:
        return text.get_window_extent().size[side] / ax.bbox.size[side]

    # Laying out takes time, and panels are seldom less than 70% of their size before it.
    if all(excess(*each) < 0.7 for each in texts):
        return
    figure.get_layout_engine().execute(figure)  # type: ignore[union-attr]
    for ax, text, side in texts:
        if (ratio := excess(ax, text, side)) > 1.08:
            whole = text.get_text()
            width = max(int(max(map(len, whole.splitlines())) / ratio), 12)
            text.set_text(textwrap.fill(whole, width, break_long_words=False))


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


def draw(drawing: Mapping[str, Any], inputs: Mapping[str, Any]) -> Figure:
    """Call a drawing's function with the labels, the results that it reads, and its options."""
    labels = Labels(drawing["labels"])
    labels.data_unit = inputs.get("unit", "")
    tables = [inputs[name] for name in drawing["reads"] if name != "unit"]
    with mpl.rc_context(STYLE):
        figure = load(drawing["function"])(labels, *tables, **drawing["options"])
        _letter_panels(figure)
        if drawing["mark"]:
            _add_mark(figure, drawing["mark"])
        _wrap_long_texts(figure)
    return figure


def figure_file(figure: Figure, form: str, caption: str = "") -> bytes:
    """Render a figure with its caption inside, and with no date, so that it is the same file."""
    metadata: dict[str, Any] = {
        "png": {"Description": caption},
        "pdf": {"Subject": caption, "CreationDate": None},
        "svg": {"Description": caption, "Date": None},
    }
    stream = io.BytesIO()
    figure.savefig(stream, format=form, dpi=150 if form == "png" else 300, metadata=metadata[form])
    return stream.getvalue()
