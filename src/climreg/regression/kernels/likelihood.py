"""Maximise the profile likelihood of a regression's error parameters, for many series at once.

scipy's optimisers cost more per step than a whole fit of a short series, hence this one.
"""

import math

import numpy as np

from climreg.arrays import Array
from climreg.regression.kernels.compiler import compiled
from climreg.regression.kernels.whitening import Order, whiten

BOUND = 8.0  # on theta, where a correlation is 1 - 2e-7; twice that for a log decay rate
STEP = 1e-4  # of the finite differences

# Predictors and response as rows, time steps, order, REML, the centre and scale of each parameter's
# logistic prior (if there is one), and room for whitened rows and moments.
Regression = tuple[Array, Array, Order, bool, Array, Array, Array]


@compiled
def _cholesky(a: Array) -> bool:
    """Overwrite a's lower triangle with its factor, and tell whether it is positive definite."""
    for i in range(len(a)):
        for j in range(i + 1):
            rest = a[i, j]
            for k in range(j):
                rest -= a[i, k] * a[j, k]
            if i == j and not rest > 1e-13 * abs(a[i, i]):
                return False
            a[i, j] = math.sqrt(rest) if i == j else rest / a[j, j]
    return True


@compiled
def deviance(theta: Array, problem: Regression) -> float:
    """Return -2 log(likelihood x prior), and leave the whitened moments' factor in the problem."""
    z, steps, order, reml, prior, white, factor = problem
    value = whiten(z, steps, theta, order, white)
    p = len(z) - 1
    for a in range(p + 1):
        for b in range(a + 1):
            total = 0.0
            for i in range(len(steps)):
                total += white[a, i] * white[b, i]
            factor[a, b] = total
    if not _cholesky(factor):
        return np.inf
    m = len(steps) - p if reml else len(steps)
    for a in range(p if reml else 0):
        value += 2 * math.log(factor[a, a])
    value += m * (math.log(2 * math.pi * factor[p, p] ** 2 / m) + 1)
    for i in range(len(prior)):
        away = abs(theta[i] - prior[i, 0]) / prior[i, 1]
        value += 2 * (away + math.log(prior[i, 1] * (1 + math.exp(-away)) ** 2))
    return value if math.isfinite(value) else np.inf


@compiled
def _derivatives(
    theta: Array, value: float, problem: Regression, slope: Array, curve: Array
) -> None:
    moved = theta.copy()
    for i in range(len(theta)):
        for j in range(i, -1, -1):
            moved[i], moved[j] = theta[i] + STEP, theta[j] + STEP
            up = deviance(moved, problem)
            moved[i], moved[j] = theta[i] - STEP, theta[j] - STEP
            down = deviance(moved, problem)
            moved[i], moved[j] = theta[i], theta[j]
            second = (up - 2 * value + down) / STEP**2
            if i == j:
                slope[i], curve[i, i] = (up - down) / (2 * STEP), second
            else:
                curve[i, j] = curve[j, i] = (second - curve[i, i] - curve[j, j]) / 2


@compiled
def _newton_step(slope: Array, curve: Array, step: Array) -> None:
    """Solve for the step, damping the curvature until the step leads downhill."""
    k, damping = len(slope), 0.0
    for _ in range(60):
        factor = curve.copy()
        for i in range(k):
            factor[i, i] += damping
        if _cholesky(factor):
            break
        damping = max(2 * damping, 1e-3)
    for i in range(k):
        step[i] = -slope[i]
        for j in range(i):
            step[i] -= factor[i, j] * step[j]
        step[i] /= factor[i, i]
    for i in range(k - 1, -1, -1):
        for j in range(i + 1, k):
            step[i] -= factor[j, i] * step[j]
        step[i] /= factor[i, i]


@compiled
def _descend(theta: Array, value: float, problem: Regression, curve: Array) -> tuple[float, bool]:
    """Move theta to a minimum of the deviance; return its value, and whether it was reached."""
    k, bound = len(theta), BOUND * (2 if problem[2][2] else 1)
    slope, step, trial = np.empty(k), np.empty(k), np.empty(k)
    rounding = 1e-12 + 1e-12 * len(problem[1])
    for _ in range(200):
        _derivatives(theta, value, problem, slope, curve)
        _newton_step(slope, curve, step)
        longest, gain = 1.0, 0.0
        for i in range(k):
            if abs(theta[i]) >= bound and step[i] * theta[i] > 0:
                step[i] = 0.0
            longest, gain = max(longest, abs(step[i])), gain - slope[i] * step[i]
        length, new = 1 / longest, np.inf
        while length * longest > 1e-4 and not new <= value + rounding:
            for i in range(k):
                trial[i] = min(max(theta[i] + length * step[i], -bound), bound)
            new, length = deviance(trial, problem), length / 2
        if not new <= value + rounding:
            return value, gain < 1e-4
        for i in range(k):
            theta[i] = trial[i]
        value = new
        if gain < 1e-8 + rounding:
            return value, True
    return value, False


@compiled
def _present(basis: Array, y: Array, times: Array) -> tuple[Array, Array]:
    """Return the rows where y is known, and the steps between them."""
    n = 0
    for i in range(len(times)):
        n += 0 if math.isnan(y[i]) else 1
    z, steps = np.empty((len(basis) + 1, n)), np.empty(n)
    at, last = 0, 0.0
    for i in range(len(times)):
        if not math.isnan(y[i]):
            for a in range(len(basis)):
                z[a, at] = basis[a, i]
            z[len(basis), at], steps[at], last = y[i], times[i] - last, times[i]
            at += 1
    return z, steps


@compiled
def evaluate(
    basis: Array, y: Array, times: Array, order: Order, reml: bool, prior: Array, thetas: Array
) -> tuple[Array, Array]:
    """Return the deviance and the moments' factor for each row of y, at each of its thetas."""
    m, count, p = len(y), thetas.shape[1], len(basis)
    values, factors = np.full((m, count), np.inf), np.zeros((m, count, p + 1, p + 1))
    for s in range(m):
        z, steps = _present(basis, y[s], times)
        white = np.empty(z.shape)
        for j in range(count if len(steps) > p else 0):
            problem = (z, steps, order, reml, prior, white, factors[s, j])
            values[s, j] = deviance(thetas[s, j], problem)
    return values, factors


@compiled
def maximise(
    basis: Array, y: Array, times: Array, order: Order, reml: bool, prior: Array, starts: Array
) -> tuple[Array, Array, Array]:
    """Fit each row of y, where NaN is a gap, from the best start in each group of `starts`.

    Returns theta, the deviance's curvature there, and whether it converged.
    """
    m, p, k = len(y), len(basis), starts.shape[2]
    thetas, curves, converged = np.zeros((m, k)), np.zeros((m, k, k)), np.zeros(m, np.bool_)
    curve, begun, best = np.zeros((k, k)), np.empty(len(starts)), np.zeros(len(starts), np.int64)
    for s in range(m):
        z, steps = _present(basis, y[s], times)
        if len(steps) <= p + k + 1:
            continue
        problem = (z, steps, order, reml, prior, np.empty(z.shape), np.zeros((p + 1, p + 1)))
        least = lowest = np.inf
        for group in range(len(starts)):
            begun[group] = np.inf
            for j in range(starts.shape[1]):
                new = deviance(starts[group, j], problem)
                if new < begun[group]:
                    begun[group], best[group], lowest = new, j, min(new, lowest)
        for group in range(len(starts)):
            # Rival peaks lie along a flat ridge, so a group that starts far behind has none.
            if begun[group] > lowest + 10 + 0.02 * len(steps):
                continue
            value, theta, reached = begun[group], starts[group, best[group]].copy(), True
            if k > 0 and value < np.inf:
                value, reached = _descend(theta, value, problem, curve)
            if value < least - 1e-7:
                least, converged[s] = value, reached
                for i in range(k):
                    thetas[s, i] = theta[i]
                    for j in range(k):
                        curves[s, i, j] = curve[i, j]
    return thetas, curves, converged
