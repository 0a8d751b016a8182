"""The quantities behind the statements in McKitrick's prose, from the simulated cells."""

import numpy as np
import pandas as pd

Statements = dict[str, float | tuple[float, float]]  # a value, or a value and its Monte Carlo error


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


def independent_signals(ols: pd.DataFrame, tls: pd.DataFrame) -> Statements:
    """Section 4.1, on cells with c = 0 indexed by noise, signal-to-noise, beta and equation."""
    gaps = (tls.q975 - ols.q975).xs((0, 4), level=["beta", "equation"])
    widths = tls.width / ols.width
    halved = ols.width.loc[0.5]
    ols_worse = (ols.median_bias.abs() > tls.median_bias.abs()) & (_sign(ols) != 0)
    signs = _sign(ols) * _sign(tls)
    return {
        **{
            f"OLS attenuation factor at s = {s}": (
                1 + ols.mean_bias.loc[1, s, 1, 4],
                ols.mean_bias_mc_error.loc[1, s, 1, 4],
            )
            for s in (2, 5)
        },
        **{
            f"omitted-variable bias of OLS at beta = {beta:g}": (
                ols.mean_bias.loc[1, 2, beta, 6] - ols.mean_bias.loc[1, 2, beta, 4],
                ols.mean_bias_mc_error.loc[1, 2, beta, 6],
            )
            for beta in (0.5, 1)
        },
        "largest OLS 97.5th percentile at beta = 1, Eqs. 4 and 5": (
            ols.q975.loc[1, 2, 1].loc[4:5].max()
        ),
        "largest TLS 2.5th percentile at beta = 0.5, Eqs. 5 and 6": (
            tls.q025.loc[1, 2, 0.5].loc[5:6].max()
        ),
        "least TLS to OLS width, unscaled noise, s = 5": widths.loc[1, 5].min(),
        "least growth of TLS bias with s, unscaled noise": _growth(tls.loc[1]).min(),
        "greatest growth of TLS bias with s, unscaled noise, Eqs. 4 and 5": (
            _growth(tls.loc[1].query("equation < 6")).max()
        ),
        "largest TLS bias with equal noise variances, Eq. 4": _largest_bias(
            tls.loc[0.5, 2].query("equation == 4")
        ),
        "least TLS to OLS width with equal noise variances": (widths.loc[0.5, 2].min()),
        "largest change of OLS width with s, halved noise": (
            (halved.loc[2] - halved.loc[5]).abs().max()
        ),
        "greatest TLS width, halved over unscaled noise": (
            (tls.width.loc[0.5] / tls.width.loc[1]).max()
        ),
        "least TLS bias, halved noise, s = 5, Eq. 4, beta > 0": (
            tls.loc[0.5, 5].query("beta > 0 and equation == 4").median_bias.min()
        ),
        "cells where OLS is the more biased, halved noise, s = 5, Eq. 5": ols_worse.loc[
            0.5, 5, :, 5
        ].sum(),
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
        "least TLS to OLS width at beta = 0, unscaled noise, s = 2": widths.loc[1, 2, 0].min(),
        "least OLS width, Eq. 5 over Eq. 4": (
            ols.width.xs(5, level="equation") / ols.width.xs(4, level="equation")
        ).min(),
        "least TLS bias at beta > 0, unscaled noise, s = 2": tls.loc[1, 2]
        .query("beta > 0")
        .median_bias.min(),
        "least rise of OLS with s at beta > 0, unscaled noise": (
            ols.mean_bias.loc[1, 5] - ols.mean_bias.loc[1, 2]
        )
        .loc[0.5:]
        .min(),
        "least growth of TLS bias with s, unscaled noise, Eqs. 4 and 5": _growth(
            tls.loc[1].query("equation < 6")
        ).min(),
        "cells where TLS is narrower or less biased, unscaled noise": (
            (tls.width < ols.width) | ols_worse
        )
        .loc[1]
        .sum(),
        "largest change of OLS bias from halving the noise": (
            ols.mean_bias.loc[0.5] - ols.mean_bias.loc[1]
        )
        .abs()
        .max(),
        "greatest OLS width, halved over unscaled noise": (halved / ols.width.loc[1]).max(),
        "least TLS bias with equal noise variances, Eqs. 5 and 6, beta > 0": tls.loc[0.5, 2]
        .query("equation > 4 and beta > 0")
        .median_bias.min(),
        "least growth of TLS bias with s, halved noise": _growth(tls.loc[0.5]).min(),
        "least growth of bias with beta, halved noise, s = 5, Eq. 5": min(
            cells.median_bias.loc[0.5, 5, :, 5].abs().diff().min() for cells in (ols, tls)
        ),
        "least TLS bias, halved noise, Eq. 6": tls.median_bias.loc[0.5, :, :, 6].min(),
        "share of opposite signs where both are biased": (signs[signs != 0] < 0).mean(),
        "largest OLS limit at beta = 0, independent signals, Eqs. 4 and 5": ols.query(
            "beta == 0 and equation < 6"
        )
        .limit_bias.abs()
        .max(),
    }


def correlated_signals(ols: pd.DataFrame, tls: pd.DataFrame) -> Statements:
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
        "biases whose sign correlation reverses, unscaled noise": sum(
            (_sign(cells.loc[0, 1]) * _sign(cells.loc[c, 1]) < 0).sum() for cells in (ols, tls)
        ),
        "greatest OLS bias in Figure 4, s = 2, Eqs. 4 and 5": ols.loc[c, 0.5, 2]
        .query("equation < 6")
        .mean_bias.max(),
        "least growth of TLS bias with s at beta = 0, correlated": _growth(null_tls).min(),
        "least rise with s in mean detection rate at beta = 0, correlated": min(
            cells.detection.groupby("signal_to_noise").mean().diff().iloc[-1]
            for cells in (null_ols, null_tls)
        ),
        "share of correlated cells where OLS has the lesser median absolute error": (
            ols.median_abs_error < tls.median_abs_error
        )
        .loc[c]
        .mean(),
        "correlated cells where TLS is unbiased, outside equal variances and Eq. 4": (
            _sign(tls.loc[c].query("noise == 1 or signal_to_noise == 5 or equation > 4")) <= 0
        ).sum(),
        "false detections by OLS": (null_ols.q025 > 0).sum(),
        "false detections by TLS": (null_tls.q025 > 0).sum(),
        "cells where OLS's downward bias exceeds TLS's upward one": (
            (-ols.median_bias.loc[c] > tls.median_bias.loc[c])[downward].sum()
        ),
    }


def all_signals(ols: pd.DataFrame, tls: pd.DataFrame) -> Statements:
    """The abstract and the conclusions, on all cells."""
    attenuated = ols.query("equation < 6 and (beta > 0 or coupling != 0)")
    return {
        "least TLS to OLS width, all cells": (tls.width / ols.width).min(),
        "cells where OLS is not biased downward, outside the stated exceptions": (
            attenuated.mean_bias >= 0
        ).sum(),
        "share of cells where TLS is biased upward": (_sign(tls) > 0).mean(),
        **{
            f"share of null cells where {name}'s limit is not zero": (
                cells.limit_bias.xs(0, level="beta").abs() > 1e-9
            ).mean()
            for name, cells in {"OLS": ols, "TLS": tls}.items()
        },
    }
