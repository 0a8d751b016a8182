"""Try the algebra of McKitrick's introduction and appendix on random problems."""

import numpy as np

from climreg.arrays import Array
from climreg.regression.moments import corrected_slopes, ols_slopes
from climreg.regression.tls import tls
from climreg.studies.signal_detection.statements import (
    Statements,
)


def appendix(seed: int) -> Statements:
    """Try the appendix's identity and inequality on random two-signal problems."""
    rng = np.random.default_rng(seed)
    data = rng.standard_normal((20_000, 3, 3)) @ rng.standard_normal((20_000, 3, 30))
    m = data @ data.mT
    s = rng.uniform(0.05, 0.5, (len(m), 2)) * np.linalg.eigvalsh(m[:, :2, :2])[:, :1]
    plain = ols_slopes(m)
    corrected = corrected_slopes(m, s[:, :, None] * np.eye(2))
    implied = corrected - np.linalg.solve(m[:, :2, :2], (s * corrected)[..., None])[..., 0]
    holds = (plain[:, 0] < corrected[:, 0]) == (
        m[:, 0, 1] * s[:, 1] / (m[:, 1, 1] * s[:, 0]) < corrected[:, 0] / corrected[:, 1]
    )
    return {
        "printed_ols_gap": (
            np.abs(np.matvec(m[:, :2, :2], m[:, :2, 2]) - plain).max() / np.abs(plain).max()
        ),
        "appendix_identity_gap": np.abs(implied - plain).max() / np.abs(plain).max(),
        "appendix_violation_share": np.mean(~holds),
        "appendix_violation_positive_share": np.mean(~holds[corrected[:, 1] > 0]),
    }


def one_signal(seed: int) -> Statements:
    """Try what the introduction says of a single signal, with noises of sd 0.5 as in the design."""
    rng = np.random.default_rng(seed)

    def moments(beta: float, omitted: float, rows: int) -> Array:
        signal, other, *noise = rng.standard_normal((4, 500, rows))
        pair = np.stack([signal + noise[0] / 2, beta * signal + omitted * other + noise[1] / 2], 1)
        return pair @ pair.mT

    plain = moments(1, 0, 200)
    corrected = corrected_slopes(plain, np.array([[200 / 4]]))
    few, many = (np.median(np.abs(tls(moments(0, 1.5, rows)).slopes)) for rows in (200, 3200))
    return {
        "univariate_tls_bias": np.median(tls(moments(1, 1, 200)).slopes) - 1,
        "univariate_disorder_share": np.mean(ols_slopes(plain) >= corrected),
        "univariate_tls_growth": many / few,
    }
