"""Whole analyses, their parts, and the workflow's own overhead."""

import os
import shutil
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import yaml

from benchmarks.attribution import write_run
from benchmarks.timing import process, row, timed
from climreg.io import tucson
from climreg.io.chronology import chronology
from climreg.io.tables import read_table
from climreg.regression.quantile import bootstrap_covariance
from climreg.regression.serial import red_noise
from climreg.settings.proxies import ProxyFile

SNAKEMAKE = [sys.executable, "-m", "snakemake"]
RUN = [sys.executable, "-c", "from climreg.cli import main; main()", "run"]

# The same analysis through the library: its imports, reading and fitting.
LIBRARY = """
from climreg import api
api.run("my.yaml")
"""

BARE_FIGURE = """
from pathlib import Path
from climreg.io.results import read_result
from climreg.methods.gls.figures import qq
from climreg.plotting.labels import Labels
qq(Labels(), read_result(Path("results/ice-core/residuals.csv"))).savefig("bare.png", dpi=150)
"""


def median_of(count, action):
    return sorted((action() for _ in range(count)), key=lambda timing: timing.seconds)[count // 2]


def write_inputs(scale, rng):
    """Write each method's input at `scale` times its usual size; yield size and settings."""
    n = 20_000 * scale
    x = red_noise(rng.normal(size=n), 0.6)
    pd.DataFrame({"t": np.arange(n), "x": x, "y": x + red_noise(rng.normal(size=n), 0.7)}).to_csv(
        "series.csv", index=False
    )
    columns = {"data": "series.csv", "response": "y", "predictors": ["x"], "time": "t"}
    yield f"{n} rows", {"method": "gls", **columns}
    yield f"{n} rows", {"method": "quantile", "quantiles": [0.1, 0.5, 0.9], **columns}

    truth = pd.Series(
        red_noise(rng.normal(size=1000), 0.7),
        pd.Index(np.arange(1001, 2001), name="year"),
        name="t",
    )
    proxies = pd.DataFrame(2 * rng.normal(size=(1000, 50 * scale)), truth.index).add(truth, axis=0)
    proxies.where(truth.index.values[:, None] >= rng.integers(900, 1600, 50 * scale)).add_prefix(
        "p"
    ).to_csv("proxies.csv")
    truth[850:].to_csv("temperature.csv")
    periods = {"calibration": [1901, 2000], "verification": [1851, 1900]}
    yield (
        f"{50 * scale} proxies",
        {
            "method": "reconstruction",
            "proxies": "proxies.csv",
            "temperature": "temperature.csv",
            **periods,
        },
    )

    for name in ["obs", *(f"{signal}{i}" for signal in "ab" for i in range(2 * scale))]:
        write_run(f"{name}.nc", 110, 5, rng, first=1901)
    write_run("control.nc", 1100, 10, rng, first=1)
    files = {
        "observations": "obs.nc",
        "signals": {"A": "a*.nc", "B": "b*.nc"},
        "control": "control.nc",
    }
    yield f"{4 * scale} runs", {"method": "fingerprint", "period": [1901, 2010], **files}

    yield (
        f"{20_000 * scale} replicates",
        {"method": "simulation", "replicates": 20_000 * scale, "beta": [0, 1], "noise": [0.5, 1]},
    )

    pd.DataFrame(rng.normal(size=(50 * scale, 2)), columns=["a", "b"]).to_csv(
        "members.csv", index=False
    )
    Path("observed.csv").write_text("quantity,value,sd\na,0,1\nb,1,1\n")
    yield (
        f"{50 * scale} members",
        {"method": "ensemble", "members": "members.csv", "observations": "observed.csv"},
    )


def methods(rng):
    for scale in (1, 10):
        for size, entry in write_inputs(scale, rng):
            Path("my.yaml").write_text(yaml.safe_dump({"analyses": {"a": entry}}))
            shutil.rmtree("results", ignore_errors=True)
            yield row(
                f"{entry['method']} through the library",
                size,
                process(sys.executable, "-c", LIBRARY),
            )
            yield row(
                f"{entry['method']} through climreg run",
                size,
                process(*RUN, "--cores", 2, "my.yaml"),
            )


def parts(rng):
    for rows, columns in [(1_000_000, 3), (1000, 1000)]:
        pd.DataFrame(rng.normal(size=(rows, columns)).round(4)).add_prefix("c").to_csv(
            "t.csv", index=False
        )
        ours = timed(lambda: (table := read_table(Path("t.csv"))).matrix(table.columns))
        yield row(
            "reading a table, with its checks",
            f"{rows} x {columns}",
            ours,
            "pandas.read_csv",
            timed(lambda: pd.read_csv("t.csv")),
        )
    decades = [
        f"C{core:<7}{year:4}" + "".join(f"{w:6}" for w in rng.integers(20, 300, 10))
        for core in range(100)
        for year in range(1500, 2000, 10)
    ]
    text = "".join(
        f"{line}\n" + f"{line[:8]}2000   999\n" * (line[8:12] == "1990") for line in decades
    )
    yield row(
        "ring widths to a chronology",
        "100 cores x 500 years",
        timed(lambda: chronology(tucson.read_ring_widths(text), ProxyFile(data=""))),
    )
    x = np.column_stack([np.ones(6000), rng.normal(size=6000)])
    y, levels = x.sum(axis=1) + rng.normal(size=6000), np.arange(1, 20) / 20
    yield row(
        "quantile block bootstrap",
        "6000 rows, 19 levels, 200 draws",
        timed(lambda: bootstrap_covariance(x, y, levels, 50, 200, rng)),
    )


def replication(rng):
    builds = {}
    for cores in (1, 2):
        for folder in ("results", "data", ".snakemake"):
            shutil.rmtree(folder, ignore_errors=True)
        builds[cores] = process(*RUN, "--cores", cores)
    log = Path("process.log").read_text()
    size = "full replication" if "Not run" not in log else "replication without downloads"
    yield row("two cores", size, builds[2], "climreg on one core", builds[1], 1.7)

    Path("one").mkdir()
    Path("one/Snakefile").write_text("rule a:\n    output: touch('a')\n")
    trivial = median_of(5, lambda: process(*SNAKEMAKE, "--cores", 1, cwd="one"))
    yield row(
        "nothing to do",
        size,
        median_of(5, lambda: process(*RUN, "--cores", 1)),
        "a one-rule Snakefile",
        trivial,
        1 / 1.5,
    )

    def redraw(path="results/ice-core/figures/qq.png"):
        os.unlink(path)  # noqa: PTH108
        return process(*RUN, "--cores", 1, path)

    bare = median_of(5, lambda: process(sys.executable, "-c", BARE_FIGURE))
    yield row(
        "rebuilding one figure",
        "ice-core Q-Q plot",
        median_of(5, redraw),
        "a bare script",
        bare,
        1 / 2,
    )


def planning(rng):
    timings = {}
    for runs in (50, 500):
        for name in ["obs", *(f"run{i}" for i in range(runs))]:
            Path(f"{name}.nc").write_bytes(b"planning does not open these")
        entry = {
            "method": "fingerprint",
            "observations": "obs.nc",
            "signals": {"A": "run*.nc"},
            "period": [1901, 2010],
        }
        Path("my.yaml").write_text(yaml.safe_dump({"analyses": {"a": entry}}))
        timings[runs] = median_of(3, lambda: process(*RUN, "--dry-run", "my.yaml"))
    yield row("planning", "500 model runs", timings[500], "climreg with 50", timings[50], 1 / 12)


TASKS = {"methods": methods, "parts": parts, "planning": planning, "replication": replication}
