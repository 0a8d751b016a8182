"""Score the default post-processor on 38 real sites and lead times, and on simulated rivers.

uv run python -m benchmarks.rivers
"""

import os

import numpy as np
import pandas as pd

from climreg.methods.quantile.archives import read_archive
from climreg.methods.quantile.references import designs
from climreg.methods.quantile.scores import ensemble_crps
from climreg.methods.quantile.settings import PERCENTILES, PairInput, Verification
from climreg.methods.quantile.training import fit_groups
from climreg.methods.quantile.verification import trials
from climreg.regression.serial import red_noise
from climreg.sources import Held

MIRROR = os.environ.get("CLIMREG_DATA_MIRROR")  # five of the Folsom files are not catalogued
WRES = "dataset:forecasts-wres/"
FOUR = {
    "data": WRES + "*4sites*",
    "site": "FEATURE NAME",
    "observed": "OBSERVED IN CMS",
    "forecast": "PREDICTED IN CMS",
    "issue_time": "REFERENCE TIME",
    "valid_time": "VALID TIME",
    "leads": [6, 12, 18, 24],
}
GLOO2 = {
    "data": WRES + "*GLOO2*",
    "observed": "LEFT",
    "forecast": "RIGHT",
    "valid_time": "VALID TIME",
    "lead": "LEAD TIME IN SECONDS",
    "lead_unit": "seconds",
    "leads": [6, 12, 24, 48, 72, 96, 120],
}
LGNN5 = {
    "data": WRES + "hefs*",
    "format": {"repeat_last": True},
    "observed": "Left",
    "forecast": "Right*",
    "valid_time": "Date",
    "lead": "Lead",
}
FOLSOM = {"observed": "obs", "forecast": "FOLC*", "issue_time": "date"}
ARCHIVES = [
    (FOUR, "2016-06-16"),
    (GLOO2, "2016-03-25"),
    (LGNN5, "1985-09-13"),
    *(
        (
            FOLSOM
            | {
                "data": f"{MIRROR}/forecasts-folsom-hefs/{era}19_FOL_Box_Cox_{days}_total.csv",
                "lead": 24 * days,
            },
            cut,
        )
        for era, cut in [("before", "2017-12-07"), ("after", "2023-01-08")]
        for days in (1, 3, 7)
    ),
]


def pairs_of(archive):
    return read_archive(PairInput(**archive))["pairs"]


def forest(training, rows, latest, space):
    """Return percentiles from a quantile forest of errors, with the default's predictors."""
    from sklearn.ensemble import RandomForestRegressor

    x, new = designs(training, rows, space, latest)
    errors = space.forward(training.observed.to_numpy()) - space.forward(
        training.forecast.to_numpy()
    )
    trees = RandomForestRegressor(60, min_samples_leaf=20, random_state=0).fit(x, errors)
    same = trees.apply(new)[:, None] == trees.apply(x)
    weights = (same / same.sum(axis=1, keepdims=True)).sum(axis=2)
    found = [np.quantile(errors, PERCENTILES, weights=w, method="inverted_cdf") for w in weights]
    return space.possible(space.forward(rows.forecast.to_numpy())[:, None] + np.array(found))


def skills(latest, halfway=False):
    """Return each case's skill over the raw forecast, by the default and its peers."""
    found = []
    for archive, day in ARCHIVES:
        pairs = pairs_of(archive)
        settings = Verification(
            test_from=pairs.issue.median().date() if halfway else day, latest_error=latest
        )
        for trial in trials(pairs, settings)[0]:
            y, others = trial.rows.observed.to_numpy(), trial.references()
            trees = forest(trial.training, trial.rows, latest, trial.group.plain.space)
            crps = {
                "default": trial.crps(),
                "emos": others["emos"],
                "forest": ensemble_crps(trees, y),
            }
            low, *_, high = trial.group.predict(trial.rows, settings).quantiles.T
            found.append(
                {name: 1 - v.mean() / others["raw"].mean() for name, v in crps.items()}
                | {"coverage": np.mean((low <= y) & (y <= high))}
            )
    return pd.DataFrame(found)


def floods(latest):
    """Train on the four sites from 2016, and count the floods of 2015 that the range holds."""
    pairs, settings = pairs_of(FOUR).dropna(subset="observed"), Verification(latest_error=latest)
    held = 0
    for group in fit_groups(pairs[pairs.issue >= "2016"], settings)[0]:
        own = pairs[
            (pairs.valid < "2016") & (pairs.site == group.site) & (pairs.lead == group.lead)
        ]
        low, *_, high = group.predict(peak := own.nlargest(1, "forecast"), settings).quantiles[0]
        held += low <= peak.observed.item() <= high
    return held


def simulated(rng, kind, days=1500):
    """Return daily forecasts of a river, of rain or of temperature, with errors that persist."""
    season = np.sin(2 * np.pi * np.arange(days) / 365.25)
    z, e = red_noise(rng.normal(size=days), 0.7), red_noise(rng.normal(size=days), 0.5)
    forecast, observed = {
        "a river": np.exp([2 + z + season, 2.2 + 0.9 * z + season + 0.3 * e]),
        "rain": 5 * np.maximum([z - 0.3, 0.7 * z + 0.7 * e - 0.3 + 0.4 * season], 0) ** 1.5,
        "temperature": [
            8 + 10 * season + 3 * z,
            8 + 12 * season + 2.5 * z + (1.5 - 0.5 * season) * e,
        ],
    }[kind]
    return pd.DataFrame(
        {"valid": pd.date_range("2001", periods=days), "forecast": forecast, "observed": observed}
    )


def forecast_range(rng, kind):
    """Ties at zero count by the share of them that lies inside the range."""
    table = simulated(rng, kind)
    settings = Verification(quantiles=[0.05, 0.95])
    pairs = pairs_of(
        {"data": Held.of(table, kind), "forecast": "forecast", "valid_time": "valid", "lead": 24}
    )
    (trial,) = trials(pairs, settings)[0]
    percentiles, y = (
        trial.group.predict(trial.rows, settings).percentiles,
        trial.rows.observed.to_numpy()[:, None],
    )
    rank = rng.integers((percentiles < y).sum(axis=1), (percentiles <= y).sum(axis=1) + 1)
    return {"default": np.mean((rank >= 5) & (rank < 95))}


if __name__ == "__main__":
    for latest in (False, True):
        print(f"With the latest observation: {latest}. Floods held: {floods(latest)} of 16.")
        for halfway in (False, True):
            print(
                f"Cut halfway: {halfway}",
                skills(latest, halfway).agg(["median", "min", "mean"]).round(3),
                sep="\n",
            )
