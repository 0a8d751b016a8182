import re
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from legibility import faults
from matplotlib.colors import to_hex

from climreg.figures import gls, reconstruction, style
from climreg.figures.draw import draw, save_figure
from climreg.workflow.pages import Pages
from climreg.workflow.plan import Plan


def test_the_check_finds_each_fault():
    figure, (ax,) = style.panels()
    ax.set_xlabel("x" * 200)
    ax.text(0.5, 0.5, "one")
    ax.text(0.5, 0.5, "two", fontsize=5)
    found = " ".join(faults(figure))
    assert all(fault in found for fault in ["no y label", "clipped", "overlaps", "under 6 points"])


@pytest.mark.full
def test_every_figure_is_legible_captioned_and_marked(replication, monkeypatch):
    monkeypatch.chdir(replication[0])
    pages, found = Pages(Plan([], {})), {}
    for name, analysis in pages.plan.analyses.items():
        for item in (item for item in pages.items(name) if item.kind == "figure"):
            drawing = pages.drawing(SimpleNamespace(analysis=name, figure=item.name))
            figure = draw(drawing, [Path("results", name, file) for file in item.reads])
            found[name, item.name] = faults(figure)
            marked = any(text.get_text().endswith(" data") for text in figure.texts)
            made_up = item.simulated or "simulated" in name or analysis.method == "simulation"
            assert item.caption and marked == (made_up or analysis.stand_in), (name, item.name)
            lines = [line for ax in figure.axes for line in ax.lines]
            for colour in {to_hex(line.get_color()).upper() for line in lines}:
                assert colour in style.COLOURS or colour[1:3] == colour[3:5] == colour[5:]
    assert not {key: problems for key, problems in found.items() if problems}


def test_pdf_and_svg_are_vector_at_journal_width_and_the_same_each_time():
    def saved(name):
        table = pd.DataFrame({"lag": [0, 1], "ols": 1, "whitened": 0, "white_noise_limit": 0.1})
        save_figure(gls.autocorrelation(style.Labels(), table), Path(name), "A caption.")
        return Path(name).read_bytes()

    pdf, svg = saved("a.pdf"), saved("a.svg")
    assert (pdf, svg) == (saved("b.pdf"), saved("b.svg"))
    assert b"/FontFile2" in pdf and b"/Type3" not in pdf and b"/Subtype /Image" not in pdf
    assert b"A caption." in pdf and b"A caption." in svg and b"<image" not in svg
    points = float(re.search(rb"/MediaBox \[ 0 0 ([\d.]+)", pdf)[1])
    assert points / 72 * 25.4 == pytest.approx(183, abs=0.5)


@pytest.mark.parametrize(("years", "label"), [(60, "16-year mean"), (500, "30-year mean")])
def test_a_running_mean_is_labelled_with_its_own_length(years, label):
    columns = ["estimate", "lower", "upper", "observed", "calibration_lower", "calibration_upper"]
    table = pd.DataFrame(0.0, np.arange(years), columns).assign(year=np.arange(years))
    figure = reconstruction.curve(style.Labels(), table, [30, 59], [10, 29])
    assert label in [text.get_text() for text in figure.legends[0].texts]
