import numpy as np
import pytest
from statsmodels.sandbox.regression.gmm import IV2SLS

from climreg.regression.kernels.draws import fill_normal
from climreg.regression.moments import corrected_slopes, eigen, inverse, iv_slopes, ols_slopes
from climreg.regression.sets import ConfidenceSets
from climreg.regression.tls import tls


@pytest.mark.parametrize("size", [1, 2, 3, 6, 12])
def test_small_algebra_matches_lapack(rng, size):
    a = rng.normal(size=(300, size, size))
    symmetric = a + a.mT
    symmetric[:2] = np.eye(size), np.zeros((size, size))
    values, vectors = eigen(symmetric)
    assert values == pytest.approx(np.linalg.eigvalsh(symmetric)[:, ::-1], abs=1e-11)
    assert vectors * values[:, None] @ vectors.mT == pytest.approx(symmetric, abs=1e-11)
    assert inverse(a) == pytest.approx(np.linalg.inv(a), rel=1e-7, abs=1e-9)


@pytest.mark.parametrize("k", [1, 2, 4])
def test_slopes_match_their_definitions(rng, k):
    z = rng.normal(size=(50, k))
    x = z + rng.normal(size=z.shape) / 2
    y = x.sum(axis=1) + rng.normal(size=50)
    data, scale = np.column_stack([x, y]), rng.uniform(1, 3, k)
    assert ols_slopes(data.T @ data) == pytest.approx(np.linalg.lstsq(x, y)[0])
    assert iv_slopes(z.T @ data) == pytest.approx(IV2SLS(y, x, z).fit().params)
    assert corrected_slopes(data.T @ data, np.eye(k)) == pytest.approx(
        np.linalg.solve(x.T @ x - np.eye(k), x.T @ y)
    )
    v = np.linalg.svd(np.column_stack([x * scale, y]))[2][-1]
    assert tls(data.T @ data, scale).slopes == pytest.approx(-scale * v[:-1] / v[-1])


def test_projected_sets_match_a_search_of_the_region(rng):
    """Along each line t1 = t, the region is met if the quadratic in t2 reaches 0."""
    vectors = np.linalg.qr(rng.normal(size=(400, 3, 3)))[0]
    quadrics = (
        vectors
        * np.column_stack([np.ones(400), rng.uniform(-0.3, 1, 400), -rng.random(400)])[:, None]
        @ vectors.mT
    )
    sets = ConfidenceSets.projected(np.zeros((400, 2)), quadrics, np.eye(2)[:1])
    assert set(sets.kinds.ravel()) == {"bounded", "two rays", "whole line"}
    q = quadrics.transpose(1, 2, 0)
    for t in (-20, -1, 0, 0.5, 3):
        least = q[0, 0] * t * t - 2 * q[0, 2] * t + q[2, 2] - (q[0, 1] * t - q[1, 2]) ** 2 / q[1, 1]
        assert (sets.covers(t)[:, 0] == ((q[1, 1] < 0) | (least <= 0))).all()


@pytest.mark.parametrize("seed", range(3))
def test_compiled_normal_draws_are_numpys_own(seed):
    ours, theirs = np.random.default_rng(seed), np.random.default_rng(seed)
    found = fill_normal(ours, np.empty((1000, 1000)))
    assert np.abs(found).max() > 4  # so the tail's branch was taken
    np.testing.assert_allclose(found, theirs.standard_normal((1000, 1000)), rtol=1e-15)
    assert ours.random() == theirs.random()
