"""The RE that networks of noise reach, which a real network must beat."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from climreg.arrays import Array
from climreg.progress import chunks
from climreg.reconstruction.fitting import fit_step, fit_steps, verify
from climreg.reconstruction.noise import BATCH_VALUES, NOISE_NAMES, noise_like
from climreg.reconstruction.steps import Recipe, Steps
from climreg.reconstruction.target import Target
from climreg.result import Result
from climreg.settings.reconstruction import Benchmark, Estimation

# RE is counted in bins of 1 / (2 - RE), so that memory does not grow with the replicates.
BINS = 8000


@dataclass(frozen=True, kw_only=True, repr=False)
class BenchmarkResult(Result):
    benchmarks: pd.DataFrame


def _bins(re: Array) -> Array:
    return np.minimum(BINS / (2 - re), BINS - 1).astype(int)


def noise_benchmarks(
    steps: Steps, recipe: Recipe, target: Target, settings: Estimation, noise: Benchmark, seed: int
) -> BenchmarkResult:
    """Put noise through the whole procedure, network PCs and rescaling included."""
    rng, rows = np.random.default_rng(seed), []
    actual = [
        verify(fit, steps, target, settings.verification)["re"]
        for fit in fit_steps(steps, target, settings)
    ]
    # Only network PCs depend on the years before the observations.
    years = len(recipe.years) if recipe.reductions else settings.span[1] - settings.span[0] + 1
    for model in noise.noise:
        draw = noise_like(recipe.raw, model, years, rng)
        counts = np.zeros((len(actual), BINS), int)
        length = 2 * len(recipe.years) if model == "matched" else years
        size = max(BATCH_VALUES // (length * recipe.raw.shape[1]), 2)
        for count in chunks(noise.replicates, size, f"{model} benchmarks"):
            values = recipe.matrix(draw(count))[:, settings.span[0] - settings.span[1] - 1 :]
            for step, tally in enumerate(counts):
                fit = fit_step(steps, step, target, settings, values)
                np.add.at(
                    tally, _bins(verify(fit, steps, target, settings.verification, values)["re"]), 1
                )
        for first, re, tally in zip(steps.firsts, actual, counts):
            points = np.searchsorted(tally.cumsum(), np.array([0.95, 0.99]) * noise.replicates)
            p = (1 + tally[_bins(np.asarray(re)) :].sum()) / (1 + noise.replicates)
            rows.append((first, model, re, *(2 - BINS / (points + 0.5)), p))
    table = pd.DataFrame(rows, columns=["step", "noise", "re", "re_95", "re_99", "p"])
    beaten = (table.re > table.re_99.clip(lower=0)).groupby(table.noise, sort=False).sum()
    finding = (
        f"RE is above both 0 and the 99% point of {noise.replicates:,} noise networks in "
        + ", ".join(
            f"{n} of {len(actual)} steps for {NOISE_NAMES[m]} noise" for m, n in beaten.items()
        )
        + "."
    )
    return BenchmarkResult(
        finding=finding, benchmarks=table.sort_values("step", ascending=False, kind="stable")
    )
