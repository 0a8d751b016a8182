"""An ensemble with its observations, and an archive of river forecasts."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from climreg.regression.serial import red_noise


def ensemble_files(rng: np.random.Generator) -> Iterator[tuple[str, pd.DataFrame]]:
    """Draw the truth from the members' own distribution, so that the ensemble is right."""
    draws = rng.multivariate_normal([1.0, 400], np.array([[0.06, 12], [12, 7000]]), 31)
    members = pd.DataFrame(draws[1:], columns=["warming", "heat"])
    members.insert(0, "member", [f"model {i + 1}" for i in range(len(members))])
    yield "members.csv", members.round(3)
    sd = np.array([0.1, 60])
    observed = {
        "quantity": ["warming", "heat"],
        "value": draws[0] + sd * rng.standard_normal(2),
        "sd": sd,
    }
    yield "observations.csv", pd.DataFrame(observed).round(3)


def forecast_files(rng: np.random.Generator) -> Iterator[tuple[str, pd.DataFrame]]:
    """Make forecasts that run 20% high, with errors that grow with flow and with lead time."""
    days = pd.date_range("2015-01-01", periods=1500)
    flow = 20 * np.exp(0.8 * red_noise(rng.standard_normal(len(days)), 0.9))
    parts = []
    for lead in (1, 2, 3):
        forecast = 1.2 * flow * np.exp(0.15 * lead * red_noise(rng.standard_normal(len(days)), 0.5))
        parts.append(
            pd.DataFrame(
                {
                    "valid": days,
                    "lead": 24 * lead,
                    "forecast": forecast.round(2),
                    "observed": flow.round(2),
                }
            )
        )
    pairs = pd.concat(parts).sort_values(["valid", "lead"])
    new = pairs.valid - pd.to_timedelta(pairs.lead, "h") >= days[-6]
    yield "archive.csv", pairs[pairs.valid <= days[-6]]
    yield "new.csv", pairs[new].drop(columns="observed")
