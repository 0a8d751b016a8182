"""TLS under resampling: the Monte Carlo consistency test, the bootstrap and calibration."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri

from climreg.arrays import Array
from climreg.fingerprint.covariance import weighted, whitened
from climreg.fingerprint.problem import Problem
from climreg.progress import chunks
from climreg.regression.kernels.draws import fill_normal, resample_counts
from climreg.regression.sets import Sets
from climreg.regression.tls import TlsFit, tls

BATCH_VALUES = 200_000


@dataclass(frozen=True)
class World:
    """Gaussian noise of known covariance. In its eigenvectors' basis, draws need only be scaled."""

    sd: Array
    basis: Array
    rng: np.random.Generator

    @classmethod
    def of(cls, covariance: Array, rng: np.random.Generator) -> "World":
        variances, basis = np.linalg.eigh(covariance)
        return cls(np.sqrt(variances), basis, rng)

    def noise(self, count: int, samples: int) -> Array:
        draws = fill_normal(self.rng, np.empty((count, samples, len(self.sd))))
        draws *= self.sd
        return draws

    def around(self, truth: Array, sizes: Array, count: int) -> Array:
        """Add to each column of (..., n, columns) the noise of a mean of `sizes` runs."""
        return truth + self.noise(count, len(sizes)).mT / np.sqrt(sizes)

    def refit(
        self, truth: Array, sizes: Array, count: int, samples: int, truncation: int | None
    ) -> tuple[TlsFit, Array]:
        """Draw data and weights anew. Return the fits, and the data times the weights' inverse."""
        data = self.around(truth, np.append(sizes, 1), count)
        noise = self.noise(count, samples)
        if truncation:
            root = whitened(noise, np.eye(len(self.sd)), truncation)
            applied = root.mT @ (root @ data)
        else:
            applied = weighted(noise, data)
        return tls(data.mT @ applied, np.sqrt(sizes)), applied

    def batches(self, replicates: int, samples: int, label: str) -> Iterator[int]:
        return chunks(replicates, max(BATCH_VALUES // (samples * len(self.sd)), 4), label)


def consistency_p(
    statistic: float,
    world: World,
    signals: Array,
    sizes: Array,
    samples: tuple[int, int],
    replicates: int,
    truncation: int | None = None,
) -> float:
    """Simulate the TLS residual statistic with all scaling factors 1 (Ribes et al. 2013)."""
    truth = world.basis.T @ np.column_stack([signals, signals.sum(axis=1)])
    exceeded = 0
    for count in world.batches(replicates, samples[0], "consistency test"):
        fit, applied = world.refit(truth, sizes, count, samples[0], truncation)
        # The second noise sample matters only along the residual, where it is a chi-squared.
        along = np.matvec(applied, fit.scale * fit.vectors[..., -1]) * world.sd
        variance = np.vecdot(along, along) * world.rng.chisquare(samples[1], count) / samples[1]
        exceeded += int(np.count_nonzero(fit.squares[..., -1] ** 2 / variance >= statistic))
    return (1 + exceeded) / (1 + replicates)


def calibration_errors(
    world: World, data: Array, white: Array, problem: Problem, replicates: int
) -> Array:
    """Refit draws around the TLS fit, and return each term's error in its own standard errors."""
    fit = tls(white.T @ white, np.sqrt(problem.sizes))
    truncation = problem.settings.truncation
    direction, samples = fit.vectors[:, -1], len(problem.weighting)
    truth = world.basis.T @ (data - np.outer(data * fit.scale @ direction, direction / fit.scale))
    errors = []
    for count in world.batches(replicates, samples, "calibration"):
        again, _ = world.refit(truth, problem.sizes, count, samples, truncation)
        sets = Sets.wald(again.slopes, again.covariance(len(white)), problem.rows, 1)
        errors.append(np.abs(sets.estimate - fit.slopes @ problem.rows.T) / sets.std_error)
    return np.concatenate(errors)


def widening(errors: Array, confidence: float) -> Array:
    """Return the factor that restores the normal interval's coverage (Li et al. 2021)."""
    return np.quantile(errors, confidence, axis=0) / ndtri((1 + confidence) / 2)


def bootstrap(
    data: Array,
    sizes: Array,
    rows: Array,
    confidence: float,
    replicates: int,
    rng: np.random.Generator,
) -> Sets:
    """Resample the rows of whitened (..., n, k + 1) data (Pešta 2013; DelSole et al. 2019)."""
    n, width = data.shape[-2:]
    products = (data[..., :, None] * data[..., None, :]).reshape(*data.shape[:-1], -1)
    found = []
    for count in chunks(replicates, BATCH_VALUES // 50, "bootstrap"):
        sums = np.empty((*data.shape[:-2], count, width * width))
        for part in np.array_split(sums, count * n // 30_000 + 1, axis=-2):  # to stay in cache
            draws = part.shape[-2]
            part[...] = resample_counts(rng, draws, n) @ products
        found.append(
            tls(sums.reshape(*sums.shape[:-1], width, width), np.sqrt(sizes)).slopes @ rows.T
        )
    lower, upper = np.quantile(
        np.concatenate(found, axis=-2), [(1 - confidence) / 2, (1 + confidence) / 2], axis=-2
    )
    estimate = tls(data.mT @ data, np.sqrt(sizes)).slopes @ rows.T
    return Sets(estimate, np.full(estimate.shape, np.nan), lower, upper)
