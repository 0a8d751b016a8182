"""Whiten series with ARMA or continuous-time AR(1) errors, in time linear in their length.

An `order` is (p, q, continuous). Parameters `theta` are unbounded: the inverse hyperbolic tangents
of the partial autocorrelations (Jones 1980), or the log of the decay rate in continuous time.
Series are rows, and `steps[i]` is the time from observation i - 1 to observation i.
"""

import math

import numpy as np

from climreg.arrays import Array
from climreg.regression.kernels.compiler import compiled

Order = tuple[int, int, int]


@compiled
def coefficients(theta: Array, order: Order) -> Array:
    """Return the AR and then the MA coefficients, by the Durbin-Levinson recursion."""
    p, q, continuous = order
    found = np.empty(p + q)
    for i in range(p + q):
        start = 0 if i < p else p
        sign = -1.0 if i < p else 1.0
        found[i] = math.exp(-math.exp(theta[i])) if continuous else math.tanh(theta[i])
        for j in range((i - start + 1) // 2):
            low, high = found[start + j], found[i - 1 - j]
            found[start + j] = low + sign * found[i] * high
            found[i - 1 - j] = high + sign * found[i] * low
    return found


@compiled
def _product(a: Array, b: Array) -> Array:
    """Return a b' for square matrices too small to be worth a call to BLAS."""
    out = np.zeros(a.shape)
    for i in range(len(a)):
        for j in range(len(a)):
            for k in range(len(a)):
                out[i, j] += a[i, k] * b[j, k]
    return out


@compiled
def state_space(theta: Array, order: Order) -> tuple[Array, Array, Array]:
    """Return Harvey's form with unit variance: AR terms, shock and stationary covariance."""
    p, q, _ = order
    r = max(p, q + 1)
    terms = coefficients(theta, order)
    ar, shock = np.zeros(r), np.zeros(r)
    power, covariance = np.zeros((r, r)), np.empty((r, r))
    for i in range(r):
        ar[i] = terms[i] if i < p else 0.0
        shock[i] = 1.0 if i == 0 else terms[p + i - 1] if i <= q else 0.0
    for i in range(r):
        for j in range(r):
            power[i, j] = ar[i] if j == 0 else 1.0 if j == i + 1 else 0.0
            covariance[i, j] = shock[i] * shock[j]
    for _ in range(50):  # each pass doubles the number of past shocks counted
        added = _product(_product(power, covariance), power)
        transposed, size = np.empty((r, r)), 0.0
        for i in range(r):
            for j in range(r):
                covariance[i, j] += added[i, j]
                transposed[j, i] = power[i, j]
                size += abs(power[i, j])
        if size < 1e-9:
            break
        power = _product(power, transposed)
    variance = covariance[0, 0]
    for i in range(r):
        shock[i] /= math.sqrt(variance)
        for j in range(r):
            covariance[i, j] /= variance
    return ar, shock, covariance


@compiled
def _whiten_markov(z: Array, steps: Array, phi: float, out: Array) -> float:
    n, log_det, start = len(steps), 0.0, 1
    for c in range(len(z)):
        out[c, 0] = z[c, 0]
    while start < n:  # one run of equal steps at a time
        stop = start + 1
        while stop < n and steps[stop] == steps[start]:
            stop += 1
        r = phi if steps[start] == 1 else phi ** steps[start]
        variance = (1 - r) * (1 + r)
        log_det += (stop - start) * math.log(variance)
        scale = 1 / math.sqrt(variance)
        for c in range(len(z)):
            for i in range(np.uint64(start), np.uint64(stop)):
                out[c, i] = (z[c, i] - r * z[c, i - np.uint64(1)]) * scale
        start = stop
    return log_det


@compiled
def _whiten_arma(z: Array, steps: Array, theta: Array, order: Order, out: Array) -> float:
    """Run the Kalman filter of Gardner, Harvey and Phillips (1980), stepping over gaps."""
    ar, shock, stationary = state_space(theta, order)
    r = len(ar)
    # A last row and column of zeros stand for the state's shift by one place.
    state, gain = np.zeros((len(z), r + 1)), np.zeros(r)
    cov, ahead = np.zeros((r + 1, r + 1)), np.zeros((r + 1, r + 1))
    for j in range(r):
        for k in range(r):
            ahead[j, k] = stationary[j, k]
    n, i, log_det, change = len(steps), 0, 0.0, 1.0
    while i < n:
        count = int(steps[i]) if i else 0
        for step in range(count):
            change = 0.0
            for j in range(r):
                for k in range(r):
                    new = ar[j] * (ar[k] * cov[0, 0] + cov[0, k + 1]) + shock[j] * shock[k]
                    new += ar[k] * cov[j + 1, 0] + cov[j + 1, k + 1]
                    change += abs(new - ahead[j, k])
                    ahead[j, k] = new
            for j in range(r if step < count - 1 else 0):
                for k in range(r):
                    cov[j, k] = ahead[j, k]
        for j in range(r):
            gain[j] = ahead[j, 0] / ahead[0, 0]
            for k in range(r):
                cov[j, k] = ahead[j, k] - gain[j] * ahead[0, k]
        stop = i + 1
        if count == 1 and change < 1e-14 * ahead[0, 0]:  # the gain holds until the next gap
            while stop < n and steps[stop] == 1:
                stop += 1
        log_det += (stop - i) * math.log(ahead[0, 0])
        scale = 1 / math.sqrt(ahead[0, 0])
        for c in range(len(z)):
            for _ in range(count - 1):
                first = state[c, 0]
                for j in range(r):
                    state[c, j] = ar[j] * first + state[c, j + 1]
        for t in range(np.uint64(i), np.uint64(stop)):
            for c in range(len(z)):
                first = state[c, 0]
                innovation = z[c, t] - (ar[0] * first + state[c, 1])
                out[c, t] = innovation * scale
                for j in range(r):
                    state[c, j] = ar[j] * first + state[c, j + 1] + gain[j] * innovation
        i = stop
    return log_det


@compiled
def whiten(z: Array, steps: Array, theta: Array, order: Order, out: Array) -> float:
    """Write the whitened rows of z to `out`, and return the log determinant of R."""
    p, q, _ = order
    if p > 1 or q > 0:
        return _whiten_arma(z, steps, theta, order, out)
    return _whiten_markov(z, steps, coefficients(theta, order)[0] if p else 0.0, out)


@compiled
def autocorrelations(theta: Array, order: Order, count: int) -> Array:
    """Return an ARMA process's autocorrelations at lags 0 to count - 1."""
    ar, _, covariance = state_space(theta, order)
    column, found = np.zeros(len(ar) + 1), np.empty(count)
    for j in range(len(ar)):
        column[j] = covariance[j, 0]
    for lag in range(count):
        found[lag] = column[0]
        for j in range(len(ar)):
            column[j] = ar[j] * found[lag] + column[j + 1]
    return found
