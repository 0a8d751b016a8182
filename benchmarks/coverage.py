"""Simulate every default interval and test beside the textbook one, where the truth is known.

uv run python -m benchmarks.coverage [SEED] [PART OF A CASE'S NAME]
"""

import os
import sys
import zlib
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.cases import CASES


def simulate(name, seed, share=1.0):
    """Return a case's rates in percent, over this share of its usual replicates."""
    case, rng = CASES[name], np.random.default_rng([seed, zlib.crc32(name.encode())])
    count = max(round(case.replicates * share), 2)
    outcomes = pd.DataFrame([case.trial(rng) for _ in range(count)], dtype=float)
    rates = 100 * outcomes.reindex(columns=["default", "textbook"]).mean()
    width = outcomes.width.median() if "width" in outcomes else np.nan
    row = {"case": name, "measure": case.measure, "stated": case.stated, "replicates": count}
    return row | {**rates, "width": width, "target": case.target}


def main(seed="0", part=""):
    os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        rows = pool.map(partial(simulate, seed=int(seed)), [name for name in CASES if part in name])
        table = pd.DataFrame(rows)
    Path("results/benchmarks").mkdir(parents=True, exist_ok=True)
    table.to_csv("results/benchmarks/coverage.csv", index=False)
    print(table.round({"default": 1, "textbook": 1, "width": 2}).to_string(index=False, na_rep=""))


if __name__ == "__main__":
    main(*sys.argv[1:])
