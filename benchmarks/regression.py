"""GLS and quantile regression, against R and statsmodels."""

import sys
import warnings
from functools import partial

import numpy as np
import statsmodels.api as sm
from scipy.signal import lfilter

from benchmarks.timing import Timing, close, process, python_peer, r_peer, row, timed
from climreg.config import load_config
from climreg.errors import InputError
from climreg.methods.quantile.archives import read_pairs
from climreg.regression.gls import gls
from climreg.regression.quantile import pinball, quantile_regression
from climreg.regression.serial import red_noise

LEVELS = np.arange(1, 100) / 100


def each_peer(peers, given_up):
    """Run each peer, unless it has already timed out on a smaller problem."""
    for name, run in peers.items():
        timing = Timing(status="timed out at a smaller size") if name in given_up else run()
        given_up |= {name} if timing.status.startswith("timed") else set()
        yield name, timing


def statsmodels_arima(x, y, order):
    with warnings.catch_warnings(action="ignore"):
        return (
            sm.tsa.ARIMA(y, x, order=order).fit(method="innovations_mle", cov_type="none").params[1]
        )


def gls_series(rng):
    models = {
        "AR(1)": ((1, 0, 0), 5, "corAR1()", [200, 2000, 10_000, 1_000_000]),
        "ARMA(1,1)": ((1, 1, 0), 2, "corARMA(p = 1, q = 1)", [200, 2000, 10_000, 1_000_000]),
        "continuous AR(1)": ((1, 0, 1), 2, "corCAR1(form = ~ t)", [200, 1000]),
    }
    for name, (order, target, structure, sizes) in models.items():
        given_up = set()
        for n in sizes:
            x, t = rng.normal(size=n), np.cumsum(rng.uniform(0.5, 1.5, n))
            y = 1 + x + lfilter([1, 0.3 * order[1]], [1, -0.7], rng.normal(size=n))
            design = np.column_stack([np.ones(n), x])
            ours = timed(
                lambda: gls(design, y, order, times=t if order[2] else None).coefficients[1]
            )
            dense = (
                f"coef(nlme::gls(y ~ x, data.frame(x, y, t), nlme::{structure}, method = 'ML'))[2]"
            )
            peers = {"R nlme": partial(r_peer, dense, x=x, y=y, t=t)} if n <= 10_000 else {}
            if not order[2]:
                arima = f"coef(arima(y, c(1, 0, {order[1]}), xreg = x, method = 'ML'))['x']"
                peers["R arima"] = partial(r_peer, arima, x=x, y=y)
                peers["statsmodels"] = partial(
                    python_peer, partial(statsmodels_arima, x, y, (1, 0, order[1]))
                )
            for peer, timing in each_peer(peers, given_up):
                yield row(f"gls {name}", n, ours, peer, timing, target, close(1e-3))


def gls_grid(rng):
    x = np.arange(115) / 100
    y, design = x + red_noise(rng.normal(size=(2592, 115)), 0.4), np.column_stack([np.ones(115), x])
    ours = timed(lambda: gls(design, y).coefficients[:, 1])
    peer = r_peer(
        "apply(y, 1, function(v) coef(arima(v, c(1, 0, 0), xreg = x, method = 'ML'))[3])", x=x, y=y
    )
    yield row(
        "gls grid", "2592 cells x 115 years", ours, "loop over R arima", peer, 50, close(5e-3)
    )


def statsmodels_quantiles(x, y):
    with warnings.catch_warnings(action="ignore"):
        return np.array([sm.QuantReg(y, x).fit(tau).params for tau in LEVELS])


def quantile_rows(size, x, y, given_up):
    def objective(found):
        return np.array(
            [pinball(y - x @ b, tau).sum() for b, tau in zip(np.reshape(found, (99, -1)), LEVELS)]
        )

    def agree(ours, theirs):
        excess = objective(theirs) / objective(ours) - 1
        return excess.min() > -1e-9 and excess.max() < 1e-3

    ours = timed(lambda: quantile_regression(x, y, LEVELS))
    calls = {
        m: f"sapply(1:99 / 100, function(tau) quantreg::rq.fit(x, y, tau, '{m}')$coefficients)"
        for m in ("br", "fn", "pfn")
    }
    calls["pfnb"] = "quantreg::rq.fit.pfnb(x, y, 1:99 / 100)$coefficients"
    peers = {f"quantreg {name}": partial(r_peer, call, x=x, y=y) for name, call in calls.items()}
    peers["statsmodels"] = partial(python_peer, partial(statsmodels_quantiles, x, y))
    given_up.discard("quantreg pfnb")  # it can hang on a small sample, yet lead on a large one
    for peer, timing in each_peer(peers, given_up):
        yield row(
            "99 quantiles", size, ours, peer, timing, 20 if peer == "statsmodels" else 2, agree
        )


def quantiles(rng):
    given_up = set()
    for n in (1000, 100_000, 1_000_000):
        for predictors in (1, 5):
            x = np.column_stack([np.ones(n), rng.normal(size=(n, predictors))])
            y = x.sum(axis=1) + rng.standard_t(5, n)
            yield from quantile_rows(f"{n} x {predictors}", x, y, given_up)
    settings = load_config([]).analyses["forecasts-gloo2"]
    try:
        pairs = read_pairs(settings.data, settings.format, settings)[0]
    except InputError:
        yield row(
            "99 quantiles", "GLOO2 flows", Timing(), "quantreg", Timing(status="data missing"), 2
        )
        return
    x = np.column_stack([np.ones(len(pairs)), pairs.forecast])
    yield from quantile_rows(
        f"GLOO2 flows, {len(x)} tied rows", x, pairs.observed.to_numpy(), set()
    )


def compilation(rng):
    """Time each kernel's first use with an empty cache, and then with that cache."""
    uses = {
        "gls": "from climreg.regression.gls import gls; gls(x, y)",
        "quantile": (
            "from climreg.regression.quantile import quantile_regression as q; q(x, y, [0.5])"
        ),
        "moments": (
            "from climreg.regression import moments as m; m.eigen(x.T @ x); m.inverse(x.T @ x)"
        ),
    }
    start = (
        "import os, numpy as np; os.environ['NUMBA_CACHE_DIR'] = 'kernels'; x = np.random.rand(50,"
        " 2); y = np.random.rand(50)"
    )
    for name, use in uses.items():
        for case in ("first use ever", "each later process"):
            yield row(
                f"loading the {name} kernels",
                case,
                process(sys.executable, "-c", f"{start}; {use}"),
            )


TASKS = {"gls": gls_series, "gls-grid": gls_grid, "quantile": quantiles, "compilation": compilation}
