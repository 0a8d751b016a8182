"""Verify a post-processor on later forecasts than it was trained on (Gneiting et al. 2007)."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import stdtrit

from climreg.arrays import Array
from climreg.errors import InputError, about, listed
from climreg.methods.quantile.curves import Prediction
from climreg.methods.quantile.model import Group, complete, fit_groups
from climreg.methods.quantile.scores import brier_score, quantile_crps
from climreg.methods.quantile.settings import TWENTIETHS, Verification
from climreg.regression.ols import ols
from climreg.regression.quantile import pinball
from climreg.result import Result, paragraphs

REFERENCES = {
    "climatology": "climatology",
    "persistence": "persistence",
    "gaussian": "the Gaussian least-squares interval",
}


@dataclass(frozen=True, kw_only=True, repr=False)
class VerificationResult(Result):
    scores: pd.DataFrame
    reliability: pd.DataFrame
    brier: pd.DataFrame
    example: pd.DataFrame


def _gaussian(training: pd.DataFrame, rows: pd.DataFrame, prediction: Prediction) -> Array:
    x, new = (np.column_stack([np.ones(len(table)), table.forecast]) for table in (training, rows))
    fit = ols(x, training.observed.to_numpy())
    spread = np.sqrt(fit.mean_variance(new) + fit.sigma**2)
    return np.clip(
        (new @ fit.coefficients)[:, None] + spread[:, None] * stdtrit(fit.df, prediction.levels),
        *prediction.bounds,
    )


def _score_group(
    group: Group,
    training: pd.DataFrame,
    rows: pd.DataFrame,
    prediction: Prediction,
    even: Prediction,
    thresholds: list[float],
) -> tuple[dict, pd.DataFrame, list]:
    y = rows.observed.to_numpy()
    q = prediction.quantiles
    levels = np.array(prediction.levels)
    own = quantile_crps(y, even.quantiles)
    references = {
        "raw": rows.raw_crps.to_numpy(),
        "climatology": quantile_crps(y, np.quantile(training.observed, TWENTIETHS)),
        "persistence": np.abs(y - rows.persistence.to_numpy()),
        "gaussian": quantile_crps(y, _gaussian(training, rows, even)),
    }
    key = {"site": group.site, "lead": group.lead}
    scores = key | {"trained_on": group.pairs, "tested_on": len(y), "crps": own.mean()}
    scores |= {
        "coverage": np.mean((y >= q[:, 0]) & (y <= q[:, -1])),
        "width": np.mean(q[:, -1] - q[:, 0]),
    }
    for name, values in references.items():
        shared = np.isfinite(values)  # skill is taken on identical rows
        scores[f"skill_{name}"] = (
            1 - own[shared].mean() / values[shared].mean() if values[shared].any() else np.nan
        )
    scores |= {f"crps_{name}": pd.Series(values).mean() for name, values in references.items()}
    scores |= {"sorted": prediction.crossed.sum(), "bounded": prediction.bounded.sum()}
    below = np.mean(y[:, None] <= q, axis=0)
    table = {
        "quantile": levels,
        "share_below": below,
        "pit_below": (below + np.mean(y[:, None] < q, axis=0)) / 2,
    }
    reliability = pd.DataFrame(
        key | table | {"pinball": pinball(y[:, None] - q, levels).mean(axis=0), "rows": len(y)}
    )
    brier = []
    for threshold in thresholds:
        forecasts = {
            "brier": prediction.exceedance(threshold),
            "brier_raw": rows.forecast.to_numpy() > threshold,
        }
        forecasts["brier_climatology"] = np.full(len(y), np.mean(training.observed > threshold))
        found = {name: brier_score(y > threshold, p) for name, p in forecasts.items()}
        brier.append(key | {"threshold": threshold, "events": np.sum(y > threshold)} | found)
    return scores, reliability, brier


def _finding(
    scores: pd.DataFrame, untested: set[tuple[str, float]], cut: pd.Timestamp, levels: list[float]
) -> str:
    gain, count = scores.skill_raw.median(), len(scores)
    change = f"{'raises' if gain < 0 else 'lowers'} the forecasts' error (CRPS) by {abs(gain):.0%}"
    if np.isnan(gain):
        change = "cannot improve the forecasts, which have no error"
    others = [
        f"{skill.median():+z.0%} against {name}"
        for reference, name in REFERENCES.items()
        if len(skill := scores[f"skill_{reference}"].dropna())
    ]
    missed = listed((f"{site} at {lead:g} h" for site, lead in sorted(untested)), 6)
    return paragraphs(
        f"Post-processing {change}, for issues from {cut:%Y-%m-%d}, after its training."
        + (
            f" That is the median of {count} sites and lead times; it helps in"
            f" {(scores.skill_raw > 0).sum()} of them."
            if count > 1
            else ""
        ),
        f"Its skill is {', '.join(others)}.",
        f"The {levels[0]:g} to {levels[-1]:g} range holds"
        f" {np.average(scores.coverage, weights=scores.tested_on):.0%} of the observations, where"
        f" it should hold {levels[-1] - levels[0]:.0%}."
        if len(levels) > 1
        else "",
        f"Not verified, for too few pairs before or after that day: {missed}." if missed else "",
    )


def verify(pairs: pd.DataFrame, settings: Verification) -> VerificationResult:
    """Train, transforms included, only on pairs observed before the first test issue."""
    pairs = complete(
        pairs.assign(
            issue=pd.to_datetime(pairs.issue, format="ISO8601"),
            valid=pd.to_datetime(pairs.valid, format="ISO8601"),
        ),
        settings,
    )
    if pairs.empty:
        raise InputError("no forecast has an observation and every predictor. Check those columns.")
    cut = pd.Timestamp(settings.test_from or pairs.issue.quantile(0.7)).floor("D")
    training, test = pairs[pairs.valid < cut], pairs[pairs.issue >= cut]
    evenly = settings.model_copy(update={"quantiles": TWENTIETHS})
    with about(f"verifying from {cut:%Y-%m-%d} (`test_from`)"):
        groups, even = (
            {(g.site, g.lead): g for g in fit_groups(training, s)[0]} for s in (settings, evenly)
        )
        found, tested, earlier = [], [], training.groupby(["site", "lead"])
        for key, rows in test.groupby(["site", "lead"]):
            if (
                key in groups
                and key in even
                and len(rows := rows[np.isfinite(groups[key].inputs(rows)).all(axis=1)])
            ):
                predictions = groups[key].predict(rows, settings), even[key].predict(rows, evenly)
                found.append(
                    _score_group(
                        groups[key], earlier.get_group(key), rows, *predictions, settings.thresholds
                    )
                )
                tested.append(
                    rows[["site", "issue", "valid", "lead", "forecast", "observed"]].join(
                        predictions[0].table([]).set_axis(rows.index)
                    )
                )
        if not found:
            raise InputError("no later forecast has a model to test. Choose an earlier day.")
    scores, reliability, briers = zip(*found)
    brier = [row for rows in briers for row in rows]
    untested = set(zip(pairs.site, pairs.lead)) - {(row["site"], row["lead"]) for row in scores}
    table, every = pd.DataFrame(scores), pd.concat(tested)
    peak = every.loc[every.forecast.idxmax()]
    columns = ["site", "lead", "threshold", "events", "brier", "brier_raw", "brier_climatology"]
    example = every[
        (every.site == peak.site) & ((every.issue == peak.issue) | (every.lead.nunique() == 1))
    ]
    return VerificationResult(
        finding=_finding(table, untested, cut, settings.quantiles),
        scores=table,
        reliability=pd.concat(reliability),
        brier=pd.DataFrame(brier, columns=columns),
        example=example,
    )
