"""Annan's (2011) example of a normal ensemble and one observation, in closed form."""

from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import ndtr, ndtri
from scipy.stats import truncnorm

from climreg.arrays import Array
from climreg.ensemble.forward import updated
from climreg.result import ESTIMATES, Result, paragraphs, statistics_table
from climreg.settings.ensemble import GaussianSettings


@dataclass(frozen=True, kw_only=True, repr=False)
class GaussianResult(Result):
    estimates: pd.DataFrame
    statistics: pd.DataFrame
    sweep: pd.DataFrame
    growth: pd.DataFrame


def expected_range(sizes: Array) -> Array:
    """Return the expected range of standard normal samples (Tippett 1925)."""
    x = np.linspace(-10, 10, 4001)[:, None]
    return np.trapezoid(1 - ndtr(x) ** sizes - ndtr(-x) ** sizes, x, axis=0)


def _posterior(settings: GaussianSettings, observed: Array | float, sd: Array | float) -> Any:
    low, high = settings.gaussian.prior
    return truncnorm((low - observed) / sd, (high - observed) / sd, observed, sd)


def _both_ways(settings: GaussianSettings, observed: Array, sd: Array) -> pd.DataFrame:
    """Judge the ensemble by inversion under the uniform prior, and by the forward check."""
    g, tail = settings.gaussian, (1 - settings.confidence) / 2
    low, high = g.mean + g.sd * ndtri([tail, 1 - tail])
    posterior = _posterior(settings, observed, sd)
    table = {
        "observed": observed,
        "sd": sd,
        "posterior_in_range": posterior.cdf(high) - posterior.cdf(low),
    }
    table["width_ratio"] = (posterior.ppf(1 - tail) - posterior.ppf(tail)) / (high - low)
    return pd.DataFrame(
        table | {"forward_p": 2 * ndtr(-np.abs(observed - g.mean) / np.hypot(g.sd, sd))}
    )


def gaussian_example(settings: GaussianSettings) -> GaussianResult:
    g, z = settings.gaussian, ndtri((1 + settings.confidence) / 2)
    low, high = g.mean - z * g.sd, g.mean + z * g.sd
    mean, variance = updated(
        np.array([g.mean]),
        np.array([[g.sd**2]]),
        np.array([g.observed]),
        np.array([[g.observation_sd**2]]),
    )
    centre, sd = mean.item(), np.sqrt(variance.item())
    inverted = _posterior(settings, g.observed, g.observation_sd)
    normals = {"ensemble": (g.mean, g.sd), "inversion": (inverted.mean(), inverted.std())}
    normals |= {"predictive": (g.mean, np.hypot(g.sd, g.observation_sd)), "updated": (centre, sd)}
    estimates = [(name, "x", m, s, m - z * s, m + z * s) for name, (m, s) in normals.items()]

    errors = np.unique([*g.sd * 2 ** np.linspace(-2, 4, 25), g.observation_sd])
    sweep = _both_ways(
        settings, *np.array(list(product(g.mean + g.sd * np.linspace(-6, 6, 49), errors))).T
    )
    own = _both_ways(settings, np.array([g.observed]), np.array([g.observation_sd])).iloc[0]
    by_error = sweep.pivot(index="sd", columns="observed")
    sizes = np.unique(np.geomspace(2, 1e6, 40).round())
    growth = pd.DataFrame(
        {
            "members": sizes,
            "expected_range": g.sd * expected_range(sizes),
            "central_range": high - low,
        }
    )
    found = {
        "upper end of the ensemble's range": high,
        "prior probability of the range": (
            (min(high, g.prior[1]) - max(low, g.prior[0])) / (g.prior[1] - g.prior[0])
        ),
        "posterior probability of the range": own.posterior_in_range,
        "updated probability of the range": ndtr((high - centre) / sd) - ndtr((low - centre) / sd),
        "forward p": own.forward_p,
        "least width ratio over observed values": by_error.width_ratio.loc[g.observation_sd].min(),
        "greatest probability of the range over observed values": (
            by_error.posterior_in_range.loc[g.observation_sd].max()
        ),
        "least rise in width ratio as the error grows": by_error.width_ratio.diff().min(axis=None),
        "least rise in forward p as the error grows": by_error.forward_p.diff().min(axis=None),
        "conflicts with an observation inside the range": np.sum(
            sweep.observed.between(low, high) & (sweep.forward_p < 1 - settings.confidence)
        ),
        "p of the farthest observation at the least error": by_error.forward_p.iloc[0, -1],
        "p of the farthest observation at the largest error": by_error.forward_p.iloc[-1, -1],
        "range of a million members over that of a thousand": np.divide(
            *expected_range(np.array([1e6, 1e3]))
        ),
    }
    prior = found["prior probability of the range"]
    worthless = _both_ways(settings, np.array([g.observed]), np.array([1e4 * g.sd]))
    found["change in probability from a worthless observation"] = (
        worthless.posterior_in_range[0] - prior
    )
    found["posterior over prior probability"] = own.posterior_in_range / prior
    finding = paragraphs(
        f"The uniform prior gives the ensemble's {settings.confidence:.0%} range a probability of"
        f" {prior:.0%}, and the observation takes that to {own.posterior_in_range:.0%}. With the"
        f" ensemble as the prior it becomes {found['updated probability of the range']:.0%}, and"
        f" the forward check has p = {own.forward_p:.2f}.",
        "For any observed value in the sweep, inversion with this error gives a range at least "
        f"{found['least width ratio over observed values']:.2f} times as wide as the ensemble's.",
    )
    return GaussianResult(
        finding=finding,
        estimates=pd.DataFrame(estimates, columns=ESTIMATES),
        statistics=statistics_table(found),
        sweep=sweep,
        growth=growth,
    )
