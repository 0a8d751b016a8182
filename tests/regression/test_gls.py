import numpy as np
import pytest
import statsmodels.api as sm
from scipy.linalg import toeplitz
from scipy.signal import lfilter
from scipy.stats import multivariate_normal
from statsmodels.stats.diagnostic import acorr_ljungbox
from statsmodels.tsa.arima_process import arma_acf

from climreg.errors import InputError
from climreg.regression.gls import error_correlation, gls
from climreg.regression.ols import ols
from climreg.regression.serial import (
    autocorrelation,
    durbin_watson,
    ljung_box,
    newey_west,
    red_noise,
)
from climreg.regression.times import Spacing


def problem(rng, n=120):
    x = np.column_stack([np.ones(n), rng.normal(size=(n, 2))])
    return x, x @ [1, 2, -1] + lfilter([1, 0.4], [1, -0.6], rng.normal(size=n))


@pytest.mark.parametrize(
    "order", [(0, 0, 0), (1, 0, 0), (3, 0, 0), (0, 2, 0), (1, 1, 0), (2, 2, 0), (1, 0, 1)]
)
def test_gaps_and_weights_match_the_dense_formulas(rng, order):
    x, y = problem(rng)
    times = np.cumsum(rng.uniform(0.3, 2, 120) if order[2] else rng.choice([1, 1, 1, 1, 2, 5], 120))
    weights = rng.uniform(0.5, 2, 120)
    fit = gls(x, y, order, times=times, weights=weights)
    lags, terms = np.abs(times[:, None] - times), fit.error_parameters
    if order[2]:
        correlation = terms[0] ** lags
    else:
        correlation = arma_acf(np.r_[1, -terms[: order[0]]], np.r_[1, terms[order[0] :]], 1000)[
            lags
        ]
    assert error_correlation(fit, lags) == pytest.approx(correlation, abs=1e-8)
    covariance = correlation / np.sqrt(np.outer(weights, weights))
    dense = sm.GLS(y, x, covariance).fit()
    assert fit.coefficients == pytest.approx(dense.params, rel=1e-7)
    assert fit.std_errors == pytest.approx(dense.bse, rel=1e-7)
    density = multivariate_normal(x @ dense.params, fit.sigma**2 * covariance).logpdf(y)
    assert fit.log_likelihood == pytest.approx(density, abs=1e-6)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(("p", "q"), [(1, 0), (2, 0), (1, 1), (2, 1)])
def test_likelihood_is_no_lower_than_statsmodels(seed, p, q):
    x, y = problem(np.random.default_rng(seed))
    peer = sm.tsa.ARIMA(y, x[:, 1:], order=(p, 0, q)).fit()
    fit = gls(x, y, (p, q, 0))
    assert fit.converged
    assert fit.log_likelihood >= peer.llf - 1e-5


def test_a_long_arma_series_converges_to_the_truth(rng):
    x, y = problem(rng, 300_000)
    fit = gls(x, y, (1, 1, 0))
    assert fit.converged
    assert fit.error_parameters == pytest.approx([0.6, 0.4], abs=0.01)


def test_a_batch_with_gaps_equals_single_fits(rng):
    x, _ = problem(rng)
    y = red_noise(rng.normal(size=(5, 120)), 0.7) + 280
    y[rng.random(y.shape) < 0.2] = np.nan
    y[4] = np.nan
    batch = gls(x, y, reml=True)
    for i in range(4):
        rows = np.flatnonzero(np.isfinite(y[i]))
        single = gls(x[rows], y[i, rows], times=rows, reml=True)
        assert batch.coefficients[i] == pytest.approx(single.coefficients, abs=1e-6)
        assert batch.log_likelihood[i] == pytest.approx(single.log_likelihood)
    assert np.isnan(batch.coefficients[4]).all()


def test_reml_intervals_cover(rng):
    x = np.column_stack([np.ones(200), red_noise(rng.normal(size=200), 0.8)])
    fit = gls(x, red_noise(rng.normal(size=(4000, 200)), 0.7), reml=True)
    assert np.mean(fit.p_values[:, 1] > 0.05) == pytest.approx(0.95, abs=0.012)


def test_ols_and_serial_statistics_match_statsmodels(rng):
    x, y = problem(rng)
    fit, peer = ols(x, y), sm.OLS(y, x).fit()
    assert fit.p_values == pytest.approx(peer.pvalues)
    robust = peer.get_robustcov_results("HAC", maxlags=4, use_correction=False)
    assert newey_west(fit, x, y, np.arange(120), 4).std_errors == pytest.approx(robust.bse)
    correlations = autocorrelation(peer.resid, 10)
    assert correlations == pytest.approx(sm.tsa.acf(peer.resid, nlags=10))
    assert durbin_watson(peer.resid) == pytest.approx(sm.stats.durbin_watson(peer.resid))
    box = acorr_ljungbox(peer.resid, [10], model_df=1).iloc[0]
    assert ljung_box(correlations[1:], 120, 1) == pytest.approx(tuple(box))


def test_newey_west_does_not_join_rows_across_a_gap(rng):
    x, y = problem(rng)
    times = np.cumsum(rng.choice([1, 1, 3, 9], 120))
    fit = ols(x, y)
    scores = np.linalg.pinv(x) * (y - x @ fit.coefficients)
    kernel = toeplitz(np.maximum(1 - np.arange(times[-1] + 1) / 5, 0))[np.ix_(times, times)]
    assert newey_west(fit, x, y, times, 4).covariance == pytest.approx(scores @ kernel @ scores.T)


@pytest.mark.parametrize(
    ("column", "message"),
    [
        (lambda x: x[:, 1] * 0 + 3, "'c' is constant"),
        (lambda x: 2 * x[:, 1] + 1, "'c' is collinear with 'intercept', 'a'"),
    ],
)
def test_redundant_predictors_are_named(rng, column, message):
    x, y = problem(rng)
    with pytest.raises(InputError, match=message):
        gls(np.column_stack([x, column(x)]), y, names=["intercept", "a", "b", "c"])


def test_spacing_finds_steps_and_gaps(rng):
    assert Spacing.of(np.array([0, 2, 4, 10, 12.0])).whole.tolist() == [0, 1, 2, 5, 6]
    assert Spacing.of(np.array([0, 1, 3, 5, 7, 9, 10.0])).whole.tolist() == [0, 1, 3, 5, 7, 9, 10]
    assert Spacing.of(np.cumsum(rng.exponential(size=200))).whole is None
