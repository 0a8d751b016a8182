"""TLS under resampling: the Monte Carlo consistency test, the bootstrap and calibration."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri

from climreg.arrays import Array
from climreg.methods.fingerprint.covariance import weighted, whitened
from climreg.methods.fingerprint.regression import Regression
from climreg.progress import chunks
from climreg.regression.kernels.draws import fill_normal, resample_counts
from climreg.regression.sets import ConfidenceSets
from climreg.regression.tls import TlsFit, tls

BATCH_VALUES = 200_000


@dataclass(frozen=True)
class InternalVariability:
    """Gaussian noise of known covariance. In its eigenvectors' basis, draws need only be scaled."""

    sd: Array
    basis: Array
    rng: np.random.Generator

    @classmethod
    def of(cls, covariance: Array, rng: np.random.Generator) -> "InternalVariability":
        variances, basis = np.linalg.eigh(covariance)
        # Signs, and directions of equal variance, are left to rounding, which differs with the
        # number of threads. Fixed probes settle them, so that a seed gives the same results.
        probes = np.random.default_rng(0).standard_normal(basis.shape)
        tied = np.count_nonzero(variances < variances[0] + 1e-11 * variances[-1])
        basis[:, :tied] @= np.linalg.qr(basis[:, :tied].T @ probes[:, :tied])[0]
        return cls(np.sqrt(variances), basis * np.sign(np.sum(basis * probes, axis=0)), rng)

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
    variability: InternalVariability,
    signals: Array,
    sizes: Array,
    samples: tuple[int, int],
    replicates: int,
    truncation: int | None = None,
) -> float:
    """Simulate the TLS residual statistic with all scaling factors 1 (Ribes et al. 2013)."""
    truth = variability.basis.T @ np.column_stack([signals, signals.sum(axis=1)])
    exceeded = 0
    for count in variability.batches(replicates, samples[0], "consistency test"):
        fit, applied = variability.refit(truth, sizes, count, samples[0], truncation)
        # The second noise sample matters only along the residual, where it is a chi-squared.
        along = np.matvec(applied, fit.scale * fit.vectors[..., -1]) * variability.sd
        variance = (
            np.vecdot(along, along) * variability.rng.chisquare(samples[1], count) / samples[1]
        )
        exceeded += int(np.count_nonzero(fit.squares[..., -1] ** 2 / variance >= statistic))
    return (1 + exceeded) / (1 + replicates)


def calibration_errors(
    variability: InternalVariability,
    data: Array,
    white: Array,
    regression: Regression,
    replicates: int,
) -> Array:
    """Refit draws around the TLS fit, and return each term's error in its own standard errors."""
    fit = tls(white.T @ white, np.sqrt(regression.sizes))
    truncation = regression.settings.truncation
    direction, samples = fit.vectors[:, -1], len(regression.weighting)
    truth = variability.basis.T @ (
        data - np.outer(data * fit.scale @ direction, direction / fit.scale)
    )
    errors = []
    for count in variability.batches(replicates, samples, "calibration"):
        again, _ = variability.refit(truth, regression.sizes, count, samples, truncation)
        sets = ConfidenceSets.wald(again.slopes, again.covariance(len(white)), regression.rows, 1)
        errors.append(np.abs(sets.estimate - fit.slopes @ regression.rows.T) / sets.std_error)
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
) -> ConfidenceSets:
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
    return ConfidenceSets(estimate, np.full(estimate.shape, np.nan), lower, upper)
