"""What the MBH98 method does, shown on an analysis's own data and on noise."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from climreg.progress import chunks
from climreg.reconstruction.algebra import gap, one_component_gaps, route_gaps
from climreg.reconstruction.fitting import (
    fit_step,
    fit_steps,
    rows_of,
    spliced_field,
    spliced_mean,
    verify,
)
from climreg.reconstruction.noise import BATCH_VALUES, NOISE_NAMES, noise_like
from climreg.reconstruction.scaling import hockey_stick_index, standardised, within
from climreg.reconstruction.steps import Recipe, Steps
from climreg.reconstruction.target import Target
from climreg.regression.kernels.draws import fill_normal
from climreg.regression.serial import durbin_watson
from climreg.result import Result, statistics_table
from climreg.settings.reconstruction import Estimation, changed

SIZES = [14, 22, 40, 57, 80, 112]  # from MBH99's first step to MBH98's last
NETWORKS = 500


@dataclass(frozen=True, kw_only=True, repr=False)
class ChecksResult(Result):
    checks: pd.DataFrame
    noise_skill: pd.DataFrame


def noise_skill(steps: Steps, target: Target, settings: Estimation, seed: int) -> pd.DataFrame:
    """Calibrate white noise, alone and beside the first step's most hockey-stick-like series."""
    rng = np.random.default_rng(seed)
    rows = within(steps.years, settings.calibration)
    own = steps.values[:, steps.used[0]]
    stick = own[:, np.abs(hockey_stick_index(own, rows)).argmax()]
    table = []
    for size in SIZES:
        network = replace(
            steps,
            used=np.ones((1, size), bool),
            weights=np.ones(size),
            components=steps.components[-1:, :size],
        )
        found = []
        for _ in range(NETWORKS // 20):
            values = standardised(fill_normal(rng, np.empty((20, len(rows), size))), rows, "sd")
            fit = fit_step(network, 0, target, settings, values)
            inside, outside = (
                verify(fit, network, target, p, values)
                for p in (settings.calibration, settings.verification)
            )
            shape = [hockey_stick_index(fit.mean(values, target.area).T, rows)]
            values[..., 0] = stick
            fit = fit_step(network, 0, target, settings, values)
            shape.append(hockey_stick_index(fit.mean(values, target.area).T, rows))
            with_stick = verify(fit, network, target, settings.calibration, values)["re"]
            found.append(
                [inside["re"], 2 * inside["rmse"], outside["re"], *np.abs(shape), with_stick]
            )
        table.append([size, *np.median(np.hstack(found), axis=1)])
    columns = [
        "proxies",
        "calibration_re",
        "two_sigma",
        "verification_re",
        "index_noise",
        "index_with_one_stick",
        "calibration_re_with_one_stick",
    ]
    return pd.DataFrame(table, columns=columns)


def red_noise_index(
    steps: Steps, recipe: Recipe, target: Target, settings: Estimation, model: str, seed: int
) -> float:
    """Return the median hockey-stick index of the first step, with noise for every proxy."""
    draw = noise_like(recipe.raw, model, len(recipe.years), np.random.default_rng(seed))
    rows, indices = within(steps.years, settings.calibration), []
    for count in chunks(NETWORKS, BATCH_VALUES // recipe.raw.size, "red-noise networks"):
        values = recipe.matrix(draw(count))
        curves = fit_step(steps, 0, target, settings, values).mean(values, target.area)
        indices.append(hockey_stick_index(curves.T, rows))
    return np.median(np.abs(np.concatenate(indices)))


def run_checks(
    steps: Steps, recipe: Recipe, target: Target, settings: Estimation, seed: int
) -> ChecksResult:
    settings = changed(settings, estimator="mbh", rescale=True)
    years = steps.years[steps.years >= steps.firsts[-1]]
    values = rows_of(steps.years, steps.values, years)[:, steps.used[-1]]
    rows = within(years, settings.calibration)
    u = target.basis(np.flatnonzero(steps.components[-1]), "mbh")[0]
    fits = fit_steps(steps, target, settings)
    mean = spliced_mean(steps, fits, target)
    unscaled = spliced_mean(
        steps, fit_steps(steps, target, changed(settings, rescale=False)), target
    )
    through_grid = spliced_field(steps, fits) @ target.area
    summed = np.einsum("tq,qk->tk", values, fits[-1].b)
    residuals = values[rows] - u @ np.linalg.lstsq(u, values[rows])[0]
    noise = noise_skill(steps, target, settings, seed)
    warmest = [steps.years[curve.argmax()] for curve in (mean, unscaled)]
    statistics = {
        **route_gaps(values, rows, u, settings),
        **one_component_gaps(values, rows, u, settings),
        "PCs as a sum over proxies": gap(
            summed,
            np.linalg.lstsq(
                np.linalg.lstsq(u, values[rows])[0].T * steps.weights[steps.used[-1], None],
                (values * steps.weights[steps.used[-1]]).T,
            )[0].T,
        ),
        "mean through the grid against weighted proxies": gap(through_grid, mean),
        "share of proxies with Durbin-Watson below 1.5": np.mean(durbin_watson(residuals.T) < 1.5),
        "warmest year with rescaling": warmest[0],
        "warmest year without rescaling": warmest[1],
        "least gain in calibration RE from more noise proxies": noise.calibration_re.diff().min(),
        "least fall in two sigma from more noise proxies": -noise.two_sigma.diff().max(),
        "least gain in calibration RE from more noise beside one stick": (
            noise.calibration_re_with_one_stick.diff().min()
        ),
        **{
            f"median index of reconstructions from {NOISE_NAMES[model]} noise": red_noise_index(
                steps, recipe, target, settings, model, seed
            )
            for model in ("ar1", "matched")
        },
        "median Durbin-Watson": np.median(durbin_watson(residuals.T)),
    }
    low, high = noise.iloc[0], noise.iloc[-1]
    finding = (
        f"White noise reaches a calibration RE of {low.calibration_re:.2f} with {low.proxies:.0f}"
        f" series and {high.calibration_re:.2f} with {high.proxies:.0f}, but a verification RE of"
        f" {low.verification_re:.2f} and {high.verification_re:.2f}. The warmest year is"
        f" {warmest[0]} with variance rescaling and {warmest[1]} without it."
    )
    return ChecksResult(finding=finding, checks=statistics_table(statistics), noise_skill=noise)
