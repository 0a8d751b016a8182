"""The quantities behind the statements in McKitrick's prose and appendix."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from climreg.regression.moments import corrected_slopes, ols_slopes
from climreg.result import Result, paragraphs
from climreg.settings.simulation import Design
from climreg.simulation.model import cell_moments, loadings, population_products
from climreg.simulation.readings import try_readings
from climreg.simulation.run import run_cells
from climreg.simulation.tables import preferences, side_by_side

Statements = dict[str, float | tuple[float, float]]  # a value, or a value and its Monte Carlo error


@dataclass(frozen=True, kw_only=True, repr=False)
class PaperResult(Result):
    statements: pd.DataFrame
    readings: pd.DataFrame


def _sign(cells: pd.DataFrame) -> pd.Series:
    """Return the sign of the median bias, or 0 where it is within three Monte Carlo errors."""
    return np.sign(cells.median_bias) * (cells.median_bias.abs() > 3 * cells.median_bias_mc_error)


def _largest_bias(cells: pd.DataFrame) -> tuple[float, float]:
    row = cells.iloc[cells.median_bias.abs().argmax()]
    return abs(row.median_bias), row.median_bias_mc_error


def _growth(cells: pd.DataFrame) -> pd.Series:
    """Return how much any bias grows in size from low to high signal-to-noise."""
    low, high = (cells.xs(s, level="signal_to_noise") for s in (2, 5))
    return (high.median_bias.abs() - low.median_bias.abs())[(_sign(low) != 0) | (_sign(high) != 0)]


def _independent(ols: pd.DataFrame, tls: pd.DataFrame) -> Statements:
    """Section 4.1, on cells with c = 0 indexed by noise, signal-to-noise, beta and equation."""
    omitted = ols.mean_bias.loc[1, 2, 1, 6] - ols.mean_bias.loc[1, 2, 1, 4]
    gaps = (tls.q975 - ols.q975).xs((0, 4), level=["beta", "equation"])
    halved = ols.width.loc[0.5]
    tls_half, ols_half = (cells.loc[0.5, 5].xs(5, level="equation") for cells in (tls, ols))
    return {
        **{
            f"OLS attenuation factor at s = {s}": (
                1 + ols.mean_bias.loc[1, s, 1, 4],
                ols.mean_bias_mc_error.loc[1, s, 1, 4],
            )
            for s in (2, 5)
        },
        "omitted-variable bias of OLS at beta = 1": (
            omitted,
            ols.mean_bias_mc_error.loc[1, 2, 1, 6],
        ),
        "largest OLS 97.5th percentile at beta = 1, Eqs. 4 and 5": (
            ols.q975.loc[1, 2, 1].loc[4:5].max()
        ),
        "largest TLS 2.5th percentile at beta = 0.5, Eqs. 5 and 6": (
            tls.q025.loc[1, 2, 0.5].loc[5:6].max()
        ),
        "least TLS to OLS width, unscaled noise, s = 5": (tls.width / ols.width).loc[1, 5].min(),
        "least growth of TLS bias with s, unscaled noise": _growth(tls.loc[1]).min(),
        "greatest growth of TLS bias with s, unscaled noise, Eqs. 4 and 5": (
            _growth(tls.loc[1].query("equation < 6")).max()
        ),
        "largest TLS bias with equal noise variances, Eq. 4": _largest_bias(
            tls.loc[0.5, 2].query("equation == 4")
        ),
        "least TLS to OLS width with equal noise variances": (
            (tls.width / ols.width).loc[0.5, 2].min()
        ),
        "largest change of OLS width with s, halved noise": (
            (halved.loc[2] - halved.loc[5]).abs().max()
        ),
        "greatest TLS width, halved over unscaled noise": (
            (tls.width.loc[0.5] / tls.width.loc[1]).max()
        ),
        "least TLS bias, halved noise, s = 5, Eq. 4, beta > 0": (
            tls.loc[0.5, 5].query("beta > 0 and equation == 4").median_bias.min()
        ),
        "cells where OLS is the more biased, halved noise, s = 5, Eq. 5": (
            (
                (ols_half.median_bias.abs() > tls_half.median_bias.abs()) & (_sign(ols_half) != 0)
            ).sum()
        ),
        "least excess of TLS 97.5th percentile in Table 3": gaps.min(),
        "gap in Table 3 for halved noise and s = 5, less the least": (
            gaps.loc[0.5, 5] - gaps.min(),
            tls.q975_mc_error.loc[0.5, 5, 0, 4],
        ),
        "greatest OLS bias at beta > 0, Eqs. 4 and 5, s = 2": (
            ols.loc[1, 2].query("beta > 0 and equation < 6").mean_bias.max()
        ),
        "least excess of TLS bias over OLS under Eq. 6, s = 2": (
            (tls.median_bias - ols.median_bias.abs()).loc[1, 2].xs(6, level="equation").min()
        ),
        "cells with a negative TLS bias": (_sign(tls) < 0).sum(),
    }


def _correlated(ols: pd.DataFrame, tls: pd.DataFrame) -> Statements:
    """Section 4.2, on all cells."""
    c = -0.15
    null_ols, null_tls = (cells.loc[c].xs(0, level="beta") for cells in (ols, tls))
    by_equation = ols.mean_bias.loc[c, 0.5].unstack()
    others = tls.loc[c].index.droplevel(["beta", "equation"]) != (0.5, 2)
    downward = (_sign(ols.loc[c]) < 0) & others

    def unenlarged(cells: pd.DataFrame) -> int:
        before, after = (cells.median_bias.loc[coupling, 1].abs() for coupling in (0, c))
        return (after <= before)[_sign(cells.loc[0, 1]) != 0].sum()

    return {
        "greatest widening of OLS by correlation, unscaled noise": (
            (ols.width.loc[c, 1] - ols.width.loc[0, 1]).max()
        ),
        "median TLS width, correlated over independent, unscaled noise": (
            (tls.width.loc[c, 1] / tls.width.loc[0, 1]).median()
        ),
        "biases that correlation does not enlarge, unscaled noise": (
            unenlarged(ols) + unenlarged(tls)
        ),
        "largest change in OLS from an independent omission, Figure 4": (
            (by_equation[5] - by_equation[4]).abs().max()
        ),
        "greatest growth of a positive OLS bias with s at beta = 0": (
            _growth(null_ols.query("equation == 6")).max()
        ),
        "cells of Figure 3 where OLS is biased upward": (_sign(ols.loc[c, 1]) > 0).sum(),
        "cells of Figure 3 where TLS is not biased upward": (_sign(tls.loc[c, 1]) <= 0).sum(),
        "greatest growth of OLS bias with s in Figure 3": _growth(ols.loc[c, 1]).max(),
        "least growth of TLS bias with s in Figure 3": _growth(tls.loc[c, 1]).min(),
        "false detections by TLS in Figure 3, s = 5": (null_tls.q025.loc[1, 5] > 0).sum(),
        "largest TLS bias in Figure 4, s = 2, Eq. 4": _largest_bias(
            tls.loc[c, 0.5, 2].query("equation == 4")
        ),
        "least TLS bias in Figure 4, s = 2, Eq. 5": (
            tls.loc[c, 0.5, 2].query("equation == 5").median_bias.min()
        ),
        "least 2.5th percentile in Figure 4, Eq. 6": min(
            cells.q025.loc[0.5].xs(6, level="equation").min() for cells in (null_ols, null_tls)
        ),
        "false detections by OLS": (null_ols.q025 > 0).sum(),
        "false detections by TLS": (null_tls.q025 > 0).sum(),
        "cells where OLS's downward bias exceeds TLS's upward one": (
            (-ols.median_bias.loc[c] > tls.median_bias.loc[c])[downward].sum()
        ),
    }


def _appendix(seed: int) -> Statements:
    """Try the appendix's identity and inequality on random two-signal problems."""
    rng = np.random.default_rng(seed)
    data = rng.standard_normal((20_000, 3, 3)) @ rng.standard_normal((20_000, 3, 30))
    m = data @ data.mT
    s = rng.uniform(0.05, 0.5, (len(m), 2)) * np.linalg.eigvalsh(m[:, :2, :2])[:, :1]
    plain, corrected = ols_slopes(m), corrected_slopes(m, s[:, :, None] * np.eye(2))
    implied = corrected - np.linalg.solve(m[:, :2, :2], (s * corrected)[..., None])[..., 0]
    holds = (plain[:, 0] < corrected[:, 0]) == (
        m[:, 0, 1] * s[:, 1] / (m[:, 1, 1] * s[:, 0]) < corrected[:, 0] / corrected[:, 1]
    )
    return {
        "OLS as the introduction prints it": (
            np.abs(np.matvec(m[:, :2, :2], m[:, :2, 2]) - plain).max() / np.abs(plain).max()
        ),
        "appendix identity": np.abs(implied - plain).max() / np.abs(plain).max(),
        "share of problems that break the appendix inequality": np.mean(~holds),
        "the same share where the second coefficient is positive": np.mean(
            ~holds[corrected[:, 1] > 0]
        ),
    }


def check_paper(cells: pd.DataFrame, design: Design, seed: int) -> PaperResult:
    ols, tls = side_by_side(cells)
    extreme = run_cells(design.model_copy(update={"coupling": [0.9], "estimators": ["tls"]}), seed)
    cell = next(c for c in design.cells() if c["coupling"] and c["signal_to_noise"] == 5)
    limit = cell_moments(population_products(cell), loadings(cell, design))
    preferred = preferences(ols, tls).preferred
    found: Statements = {
        "cells": len(ols),
        **_independent(ols.loc[0], tls.loc[0]),
        "cells where TLS is preferred": (preferred == "TLS").sum(),
        "cells with no preference": (preferred == "neither").sum(),
        "cells where TLS is preferred with unscaled noise": (preferred.loc[1] == "TLS").sum(),
        "correlation of the noisy signals at s = 5": (
            limit[0, 1] / np.sqrt(limit[0, 0] * limit[1, 1])
        ),
        "median span of the middle 95% of TLS at c = 0.9": (extreme.q975 - extreme.q025).median(),
        "median span of the middle 95% of TLS at c = 0": (tls.q975 - tls.q025).loc[0].median(),
        **_correlated(ols, tls),
        **_appendix(seed),
    }
    rows = [
        (name, *(value if isinstance(value, tuple) else (value, np.nan)))
        for name, value in found.items()
    ]
    quoted = tls.loc[0, 1, 2]
    finding = paragraphs(
        "With the design as stated and noisier observations than signals, OLS is biased by"
        f" {ols.mean_bias.loc[0, 1, 2, 1, 4]:+.2f} at β = 1 and TLS by"
        f" {quoted.median_bias.loc[1, 4]:+.2f}; an independent omitted variable takes TLS to"
        f" {quoted.median_bias.loc[1, 5]:+.2f}. With equal noise variances and nothing omitted,"
        f" TLS's bias is {tls.median_bias.loc[0, 0.5, 2, 1, 4]:+.3f}.",
        "In the cells whose TLS biases the paper quotes, the simulated medians lie within "
        f"{(quoted.median_bias - quoted.limit_bias).abs().max():.3f} of their closed-form limits.",
    )
    statements = pd.DataFrame(rows, columns=["statistic", "value", "value_mc_error"])
    return PaperResult(finding=finding, statements=statements, readings=try_readings(design, seed))
