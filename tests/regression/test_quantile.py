import numpy as np
import pytest
import statsmodels.api as sm
from scipy.optimize import linprog

from climreg.errors import InputError
from climreg.regression import quantile
from climreg.regression.quantile import (
    block_length,
    bootstrap_covariance,
    pinball,
    quantile_regression,
    sandwich_errors,
)
from climreg.regression.serial import red_noise


def highs_objective(x, y, tau):
    dual = linprog(-y, A_eq=x.T, b_eq=(1 - tau) * x.sum(axis=0), bounds=(0, 1))
    return -dual.fun - (1 - tau) * y.sum()


@pytest.mark.parametrize("seed", range(60))
def test_objective_matches_highs_on_random_tied_and_weighted_problems(seed, monkeypatch):
    rng = np.random.default_rng(seed)
    monkeypatch.setattr(quantile, "PILOT_FROM", 300)
    n, p = rng.integers(30, 900), rng.integers(1, 7)
    x = np.column_stack([np.ones(n), rng.normal(size=(n, p - 1))])
    y = x.sum(axis=1) + rng.standard_t(2, n)
    if seed % 3:
        x, y = x.round(), y.round() * (rng.random(n) > 0.6 * (seed % 3 == 2)) + 1700 * (seed % 2)
    weights = rng.integers(0, 4, n).astype(float) if seed % 4 == 0 else np.ones(n)
    levels = rng.choice(np.arange(1, 100) / 100, rng.choice([1, 3, 50]), replace=False)
    found = quantile_regression(x, y, levels, weights)
    for tau, b in list(zip(levels, found))[::12]:
        best = highs_objective(x * weights[:, None], y * weights, tau)
        assert weights @ pinball(y - x @ b, tau) == pytest.approx(best, rel=1e-8, abs=1e-6)


def test_exact_fits_and_rare_dummies_terminate(rng):
    x = np.column_stack([np.ones(30_000), rng.integers(0, 3, 30_000), np.arange(30_000) == 7])
    assert quantile_regression(x, x @ [1, 2, 3], [0.1, 0.5]) == pytest.approx(
        np.tile([1, 2, 3], (2, 1))
    )
    assert quantile_regression(x, np.zeros(30_000), [0.3]) == pytest.approx(np.zeros((1, 3)))


def test_engel_matches_quantreg():
    data = sm.datasets.engel.load_pandas().data
    x, y, levels = (
        sm.add_constant(data.income.to_numpy()),
        data.foodexp.to_numpy(),
        np.array([0.1, 0.5, 0.9]),
    )
    found = quantile_regression(x, y, levels)
    assert (
        pytest.approx(
            np.array(
                [
                    [110.1415742, 81.48224742, 67.35087208],
                    [0.4017657593, 0.5601805512, 0.6862994804],
                ]
            ),
            rel=1e-8,
        )
        == found.T
    )
    assert pinball(y[:, None] - x @ found.T, levels).sum(axis=0) == pytest.approx(
        [3869.932161, 8779.966324, 3391.983711]
    )
    assert sandwich_errors(x, y, levels, found, "nid")[:, 1] == pytest.approx(
        [0.04024017, 0.02827721, 0.02849072], rel=1e-5
    )
    assert sandwich_errors(x, y, levels, found, "kernel")[:, 1] == pytest.approx(
        [0.03989688, 0.03731704, 0.02796023], rel=1e-5
    )


def test_block_bootstrap_tracks_the_spread_of_correlated_series(rng):
    x = np.column_stack([np.ones(1500), red_noise(rng.normal(size=1500), 0.8)])
    series, half = red_noise(rng.normal(size=(300, 1500)), 0.8), np.array([0.5])
    spread = np.std([quantile_regression(x, y, half)[0, 1] for y in series])
    blocks = np.mean(
        [
            bootstrap_covariance(x, y, half, block_length(y), 100, rng)[0, 1, 1] ** 0.5
            for y in series[:10]
        ]
    )
    rows = np.mean(
        [bootstrap_covariance(x, y, half, 1, 100, rng)[0, 1, 1] ** 0.5 for y in series[:10]]
    )
    assert blocks == pytest.approx(spread, rel=0.2)
    assert rows < 0.7 * spread


@pytest.mark.parametrize("level", [0, 1, 50])
def test_levels_outside_the_unit_interval_are_refused(level):
    with pytest.raises(InputError, match="between 0 and 1"):
        quantile_regression(np.ones((5, 1)), np.arange(5.0), [level])
