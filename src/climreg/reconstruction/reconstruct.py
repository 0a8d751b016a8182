"""The spliced reconstruction, its skill, and what each proxy contributes to it."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import xarray as xr

from climreg import limits
from climreg.errors import listed
from climreg.reconstruction.estimators import ESTIMATOR_NAMES, calibrate
from climreg.reconstruction.fitting import (
    StepFit,
    fit_steps,
    rows_of,
    skill,
    spliced_field,
    spliced_mean,
    verify,
)
from climreg.reconstruction.scaling import within
from climreg.reconstruction.steps import Steps
from climreg.reconstruction.target import Target, on_grid
from climreg.result import ESTIMATES, Result, paragraphs
from climreg.settings.reconstruction import Estimation


@dataclass(frozen=True, kw_only=True, repr=False)
class ReconstructionResult(Result):
    skill: pd.DataFrame
    reconstruction: pd.DataFrame
    estimates: pd.DataFrame
    contributions: pd.DataFrame
    calibration: xr.Dataset
    field: xr.Dataset


def _field_skill(fit: StepFit, steps: Steps, target: Target, period: tuple[int, int]) -> dict:
    """Score each cell, and pool the area-weighted sums of squares for the whole field."""
    rows = within(target.years, period)
    observed = target.anomalies[rows].T
    scores = skill(observed, fit.field(rows_of(steps.years, steps.values, target.years[rows])).T)
    pooled = (
        target.verified_area
        @ scores["rmse"] ** 2
        / (target.verified_area @ np.mean(observed**2, 1))
    )
    return scores | {"pooled": 1 - pooled}


def _stages(steps: Steps, fits: list[StepFit], target: Target, estimator: str) -> xr.Dataset:
    """Collect calibration, estimation and rescaling, by step and by retained component."""
    widest = max(len(fit.patterns) for fit in fits)
    g = np.full((len(fits), widest, len(steps.names)), np.nan)
    estimated, kappa = np.full((len(fits), widest, len(steps.years)), np.nan), g[:, :, 0].copy()
    y = rows_of(steps.years, steps.values, target.years[target.fitted])
    for i, fit in enumerate(fits):
        u, rows = (
            target.basis(np.flatnonzero(steps.components[i]), estimator)[0],
            steps.years >= steps.firsts[i],
        )
        k = u.shape[1]
        g[i, :k, fit.columns] = calibrate(y[:, fit.columns], u).T
        estimated[i, :k, rows] = steps.values[rows][:, fit.columns] @ fit.b
        kappa[i, :k] = np.ravel(fit.kappa)
    return xr.Dataset(
        {
            "coefficient": (("step", "retained", "proxy"), g),
            "estimated_pc": (("step", "retained", "year"), estimated),
            "kappa": (("step", "retained"), kappa),
            "rescaled_pc": (("step", "retained", "year"), estimated * kappa[..., None]),
        },
        {"step": steps.firsts, "proxy": steps.names, "year": steps.years},
    )


def _finding(table: pd.DataFrame, sites: pd.DataFrame, settings: Estimation, field: bool) -> str:
    passed, last = table[(table.re > 0) & (table.ce > 0)], table.iloc[-1]
    period = "-".join(map(str, settings.verification))
    if len(passed):
        verdict = f"passes verification (RE and CE above 0) in {len(passed)} of {len(table)} steps"
    elif (table.re > 0).any():
        verdict = (
            "fails verification on CE: it beats the calibration mean, but not the held-out"
            " years' own"
        )
    else:
        verdict = "fails verification: it has no skill, and should not be read as past temperature"
    remarks = sites[sites.remark.fillna("") != ""]
    filled = sites[sites.years_filled > 0]
    return paragraphs(
        f"The {ESTIMATOR_NAMES[settings.estimator]} reconstruction {verdict}. With all "
        f"{last.proxies:.0f} series, the mean over {period} has RE {last.re:.2f}, CE {last.ce:.2f} "
        f"and r² {last.r2:.2f}.",
        f"Cell by cell, its pooled RE is {last.field_re:.2f}, so the field "
        f"{'has some' if last.field_re > 0 else 'has no'} skill." * field,
        (
            f"Proxies of limited use: {listed(remarks.proxy + ' (' + remarks.remark + ')', 4)}."
            if len(remarks)
            else ""
        ),
        f"Gaps were interpolated in: {listed(filled.proxy)}." * bool(len(filled)),
    )


def reconstruct(
    steps: Steps, target: Target, cells: xr.Dataset, sites: pd.DataFrame, settings: Estimation
) -> ReconstructionResult:
    """Calibrate, estimate, rescale and splice (Mann, Bradley and Hughes 1998)."""
    size = len(steps.years) * cells.sizes["lat"] * cells.sizes["lon"]
    limits.require_within(
        size, limits.FIELD_VALUES, "years x cells", "Coarsen the temperature grid."
    )
    fits, owner = fit_steps(steps, target, settings), steps.owner()
    periods = {"calibration": settings.calibration, "verification": settings.verification}
    maps = [
        [_field_skill(fit, steps, target, period) for period in periods.values()] for fit in fits
    ]
    rows, estimates = [], []
    contributions = np.zeros_like(steps.values)
    for i, fit in enumerate(fits):
        inside, outside = (verify(fit, steps, target, period) for period in periods.values())
        sizes = {
            "step": steps.firsts[i],
            "proxies": len(fit.columns),
            "components": len(fit.patterns),
        }
        fitted = {f"calibration_{name}": inside[name] for name in ("re", "r2", "rmse")}
        rows.append(sizes | outside | {"field_re": maps[i][1]["pooled"]} | fitted)
        weights, own = fit.weights(target.area), np.ix_(owner == i, fit.columns)
        contributions[own] = steps.values[own] * weights
        estimates += [
            (settings.estimator, *pair, steps.firsts[i])
            for pair in zip(steps.names[fit.columns], weights)
        ]
    table = pd.DataFrame(rows)

    normal = target.normal @ target.area
    mean = spliced_mean(steps, fits, target) + normal
    held, fitted_half = (
        2 * table[name].to_numpy(float)[owner] for name in ("rmse", "calibration_rmse")
    )
    observed = (
        pd.Series(target.anomalies @ target.area + normal, target.years)
        .where(cells.recorded.values > 0.5)
        .reindex(steps.years)
    )
    series = {"year": steps.years, "step": steps.firsts[owner], "estimate": mean}
    series |= {"lower": mean - held, "upper": mean + held, "observed": observed.to_numpy()}
    series |= {"calibration_lower": mean - fitted_half, "calibration_upper": mean + fitted_half}
    anomaly = spliced_field(steps, fits)
    unverified = np.where(cells.verified.values, 0, np.nan)
    scores = {
        name: on_grid(
            np.array([[m[name] + unverified for m in pair] for pair in maps]),
            cells,
            "step",
            "period",
        )
        for name in ("re", "ce", "r2")
    }
    field = xr.Dataset(
        {
            "anomaly": (
                on_grid(anomaly.astype("f4"), cells, "year").assign_attrs(cells.temperature.attrs)
            ),
            **scores,
        },
        {"year": steps.years, "step": steps.firsts, "period": list(periods)},
    )
    columns = [*ESTIMATES, "step"]
    shares = pd.DataFrame(contributions, pd.Index(steps.years, name="year"), steps.names)
    return ReconstructionResult(
        finding=_finding(table, sites, settings, cells.sizes["cell"] > 1),
        skill=table,
        reconstruction=pd.DataFrame(series),
        estimates=pd.DataFrame(estimates, columns=[*columns[:3], "step"]).reindex(columns=columns),
        contributions=shares.assign(**{"calibration mean": normal}).reset_index(),
        calibration=_stages(steps, fits, target, settings.estimator),
        field=field,
    )
