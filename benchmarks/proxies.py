"""Proxy reconstruction. No package offers the method, so the peers are plain NumPy."""

import numpy as np
import pandas as pd
from scipy.signal import detrend

from benchmarks.timing import close, row, timed
from climreg.io.fields import labelled_field
from climreg.methods.reconstruction.benchmark import noise_benchmarks
from climreg.methods.reconstruction.centring import EDGES, index_counts
from climreg.methods.reconstruction.fitting import fit_steps, spliced_field
from climreg.methods.reconstruction.screening import screen
from climreg.methods.reconstruction.settings import Benchmark, NoiseProcedure, Reconstruction
from climreg.methods.reconstruction.steps import assemble
from climreg.methods.reconstruction.target import Target
from climreg.methods.reconstruction.temperature import usable_cells
from climreg.regression.serial import red_noise

# MBH98's sizes: each step's first year, proxies and temperature PCs.
STEPS = list(
    zip(
        [1400, 1450, 1500, 1600, 1700, 1730, 1750, 1760, 1780, 1800, 1820],
        [22, 24, 28, 57, 74, 79, 89, 93, 97, 102, 112],
        [1, 2, 2, 4, 5, 5, 8, 9, 11, 11, 11],
    )
)
YEARS = np.arange(1400, 1981)
CAL, VER = YEARS >= 1902, (YEARS >= 1854) & (YEARS < 1902)


def hockey_sticks(rng):
    network = red_noise(rng.normal(size=(581, 70)), rng.uniform(0.1, 0.8, 70), axis=0)
    centred = network - network.mean(axis=0)
    phi = np.sum(centred[1:] * centred[:-1], axis=0) / np.sum(centred**2, axis=0)

    def loop():
        sticks = np.zeros(3)
        for _ in range(10_000):
            noise = rng.normal(size=(581, 70)) * np.sqrt(1 - phi**2)
            noise[0] /= np.sqrt(1 - phi**2)
            for year in range(1, 581):
                noise[year] += phi * noise[year - 1]
            noise = (noise - noise.mean(axis=0)) * network.std(axis=0)
            short = (noise - noise[CAL].mean(axis=0)) / detrend(noise[CAL], axis=0).std(axis=0)
            for i, matrix in enumerate([short, noise, noise / noise.std(axis=0)]):
                pc = np.linalg.svd(matrix, full_matrices=False)[0][:, 0]
                sticks[i] += abs(pc[CAL].mean() - pc.mean()) > pc.std(ddof=1)
        return sticks / 10_000

    ours = timed(
        lambda: (
            index_counts(network, CAL, "ar1", 10_000, rng)[:, EDGES[:-1] >= 1].sum(axis=1) / 10_000
        ),
        warm=False,
    )
    yield row(
        "hockey sticks from noise",
        "10000 networks, 3 centrings",
        ours,
        "NumPy loop with an SVD",
        timed(loop, warm=False),
        3,
        close(0.03),
    )


class MbhSized:
    """Made-up data of MBH98's size, in the form that climreg takes and as bare arrays."""

    def __init__(self, rng):
        modes = red_noise(rng.normal(size=(581, 15)), 0.5, axis=0) * np.geomspace(3, 0.5, 15)
        self.field = modes @ rng.normal(0.3, 1, (15, 1082)) + rng.normal(size=(581, 1082))
        self.values = self.field[:, :112] + 6 * rng.normal(size=(581, 112))
        table = pd.DataFrame(self.values.copy()).add_prefix("p")
        for first, count, _ in STEPS[:-1]:
            table.iloc[: first - 1399, count:] = np.nan
        self.table = table.assign(year=YEARS)
        self.settings = Reconstruction(
            method="reconstruction",
            proxies="none",
            temperature="none",
            calibration=(1902, 1980),
            verification=(1854, 1901),
            steps=[{"first": first, "components": k} for first, _, k in STEPS],
        )
        grid = labelled_field(self.field[454:], YEARS[454:], np.zeros(1), np.arange(1082), "K")
        self.cells = usable_cells(grid.expand_dims("month", 1), self.settings)
        sites = pd.DataFrame({"proxy": table.columns, "step": np.nan, "group": ""})
        self.sites = screen(self.table, sites, self.settings)

    def ours(self):
        steps, target = (
            assemble(self.table, self.sites, self.settings)[0],
            Target.of(self.cells, self.settings),
        )
        return spliced_field(steps, fit_steps(steps, target, self.settings))

    def temperature_pcs(self):
        scale = self.field[CAL].std(axis=0, ddof=1)
        u, singular, vt = np.linalg.svd(
            (self.field[CAL] - self.field[CAL].mean(axis=0)) / scale, full_matrices=False
        )
        return u, singular[:, None] * vt * scale

    def by_lstsq(self):
        (u, patterns), field = self.temperature_pcs(), np.empty_like(self.field)
        y = (self.values - self.values[CAL].mean(axis=0)) / self.values[CAL].std(axis=0, ddof=1)
        for first, count, k in STEPS:
            g = np.array([np.linalg.lstsq(u[:, :k], proxy)[0] for proxy in y[CAL, :count].T])
            pcs = np.array([np.linalg.lstsq(g, year)[0] for year in y[first - 1400 :, :count]])
            field[first - 1400 :] = (
                pcs * (u[:, :k].std(axis=0) / pcs[-79:].std(axis=0)) @ patterns[:k]
            )
        return field


def single_run(rng):
    data = MbhSized(rng)
    yield row(
        "one reconstruction",
        "112 proxies, 1082 cells, 11 steps",
        timed(data.ours),
        "NumPy lstsq by proxy and year",
        timed(data.by_lstsq),
        20,
        close(1e-8),
    )


def benchmarks(rng):
    data = MbhSized(rng)
    target = Target.of(data.cells, data.settings)
    procedure = NoiseProcedure.model_construct(
        **vars(data.settings) | vars(Benchmark(noise="white"))
    )
    (u, patterns), observed = (
        data.temperature_pcs(),
        data.field[VER].mean(axis=1) - data.field[CAL].mean(),
    )

    def one_run():
        y = rng.normal(size=(581, 112))
        y = (y - y[CAL].mean(axis=0)) / y[CAL].std(axis=0, ddof=1)
        for first, count, k in STEPS:
            g = np.linalg.lstsq(u[:, :k], y[CAL, :count])[0]
            pcs = np.linalg.lstsq(g.T, y[first - 1400 :, :count].T)[0].T
            mean = pcs * (u[:, :k].std(axis=0) / pcs[-79:].std(axis=0)) @ patterns[:k].mean(axis=1)
            yield 1 - np.sum((observed - mean[-127:-79]) ** 2) / np.sum(observed**2)

    peer = timed(
        lambda: np.quantile([list(one_run()) for _ in range(1000)], 0.95, axis=0)[::-1], warm=False
    )
    ours = timed(
        lambda: noise_benchmarks(data.table, data.sites, target, procedure, 0, 1).benchmarks.re_95
    )
    yield row(
        "noise benchmarks",
        "1000 networks, 11 steps",
        ours,
        "NumPy loop of single runs",
        peer,
        10,
        close(0.1),
    )


TASKS = {
    "hockey-sticks": hockey_sticks,
    "reconstruction": single_run,
    "noise-benchmarks": benchmarks,
}
