"""Networks of pseudo-proxies from a last-millennium model run, or from a made-up climate."""

import sys
from functools import cache

import numpy as np
import pandas as pd

from climreg import api
from climreg.io.fetch import locate_one
from climreg.io.grids import read_dash_ensemble
from climreg.regression.serial import red_noise

YEARS = pd.Index(range(1000, 2000), name="year")
# Signal-to-noise ratio, the noise's autocorrelation, and the first instrumental year.
DESIGNS = [
    (0.25, 0, 1850),
    (0.25, 0.4, 1850),
    (0.5, 0, 1850),
    (0.5, 0.4, 1850),
    (0.25, 0.4, 1950),
    (0.5, 0.4, 1950),
]


@cache
def fgoals():
    field = read_dash_ensemble(locate_one("dataset:fgoals-last-millennium"))
    return field.values.reshape(len(YEARS), -1).astype(
        float
    ), field.area.values.ravel() / field.area.values.sum()


def made_up(rng):
    mean = (
        0.2 * red_noise(rng.normal(size=1000), 0.8)
        + 0.8 * np.maximum(YEARS.to_numpy() - 1880, 0) / 120
    )
    return mean[:, None] + 0.6 * rng.normal(size=(1000, 300)), np.full(300, 1 / 300)


def scores(rng, ratio, phi, start, ragged=False):
    """Reconstruct from 40 cells with signs inferred, and score 1000-1849 with 90% bands.

    A ragged network is of the made-up climate: its records start and end at random, a fifth are
    upside down, and five have a sample only every 10 years.
    """
    cells, areas = made_up(rng) if ragged else fgoals()
    truth, local = (
        pd.Series(cells @ areas, YEARS, name="t"),
        cells[:, rng.choice(len(areas), 40, False, areas)],
    )
    values = (
        local + red_noise(rng.normal(size=local.shape), phi, axis=0) * local.std(axis=0) / ratio
    )
    if ragged:
        years, firsts = (
            YEARS.to_numpy()[:, None],
            np.append(np.zeros(6), rng.integers(700, 1800, 34)),
        )
        absent = (
            (years < firsts)
            | (years > rng.integers(1960, 2020, 40))
            | ((years % 10 > 0) & (np.arange(40) >= 35))
        )
        values = np.where(absent, np.nan, values * rng.choice([1, 1, 1, 1, -1], 40))
    fit = api.reconstruct(
        pd.DataFrame(values, YEARS).add_prefix("p"),
        truth.loc[start:],
        confidence=0.9,
        replicates=200,
        seed=int(rng.integers(1e9)),
    )
    curve, past = fit.reconstruction.set_index("year").loc[:1849], truth.loc[:1849]
    smooth, recent = truth.rolling(30, center=True).mean().loc[1015:1849], truth.loc[start:].mean()
    return {
        "cooling": (curve.estimate.mean() - recent) / (past.mean() - recent),
        "years": past.between(curve.lower, curve.upper).mean(),
        "means": smooth.between(
            curve.smooth_lower.loc[1015:], curve.smooth_upper.loc[1015:]
        ).mean(),
    }


def noise_passes(rng, phi, **settings):
    cells, areas = made_up(rng)
    noise = pd.DataFrame(
        red_noise(rng.normal(size=(300, 30)), phi, axis=0), YEARS[700:]
    ).add_prefix("p")
    try:
        fit = api.reconstruct(
            noise, pd.Series(cells @ areas, YEARS, name="t").loc[1850:], replicates=100, **settings
        )
    except api.InputError:  # nothing passed the screening
        return {"default": False}
    return {"default": fit.statistics.set_index("statistic").value["verification passes"] > 0}


if __name__ == "__main__":
    for design in DESIGNS:
        generator = np.random.default_rng(20)
        print(
            design,
            (
                100
                * pd.DataFrame(
                    [
                        scores(generator, *design)
                        for _ in range(int(sys.argv[1]) if sys.argv[1:] else 200)
                    ]
                ).mean()
            )
            .round()
            .to_dict(),
        )
