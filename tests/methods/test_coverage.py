"""A quick, seeded run of the simulations behind docs/intervals.md."""

import numpy as np
import pytest

from benchmarks.cases import CASES
from benchmarks.coverage import simulate
from climreg.home import HOME


@pytest.mark.parametrize("name", CASES)
def test_a_default_holds_its_level(name, request):
    case, row = CASES[name], simulate(name, 0, 0.2 if request.config.getoption("full") else 0.03)
    slack = 3 * np.sqrt(case.target * (100 - case.target) / row["replicates"])
    sign = 1 if case.measure in ("coverage", "power") else -1
    assert sign * (row["default"] - case.target) > -slack
    assert not (name.startswith("GLS") and row["width"] > 2)


def test_the_manual_lists_every_case():
    page = (HOME / "docs/intervals.md").read_text()
    assert [name for name in CASES if f"| {name} |" not in page] == []
