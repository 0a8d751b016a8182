"""Figures of a regression with correlated errors."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.colors import BoundaryNorm, ListedColormap
from matplotlib.figure import Figure
from pandas.api.types import is_numeric_dtype

from climreg.plotting.estimators import ESTIMATORS
from climreg.plotting.labels import Labels
from climreg.plotting.maps import field_map, wrapped
from climreg.plotting.style import (
    BLACK,
    BLUE,
    GREY,
    RED,
    dots,
    intervals,
    legend_above,
    panels,
    thinned,
    zero_line,
)
from climreg.regression.times import as_times, decimal_years

P_LEVELS = [0, 0.0001, 0.001, 0.01, 0.05, 1]


def _time_axis(ax: Any, labels: Labels, series: pd.DataFrame, time: str | None) -> pd.Series:
    ax.set_xlabel(labels[time] if time else "Row")
    times = as_times(series[time]) if time else series.index.to_series() + 1
    if times.dropna().is_monotonic_decreasing:
        ax.xaxis.set_inverted(True)
    if is_numeric_dtype(times) and times.abs().max() >= 20_000 and times.std() > 100:
        ax.xaxis.set_major_formatter(lambda value, _: f"{value:z,.0f}".replace("-", "−"))
        ax.locator_params(axis="x", nbins=6)
    return times


def _broken(times: pd.Series, values: pd.Series) -> tuple[Any, Any]:
    """Put a blank into each long gap, so that no line is drawn across it."""
    steps = np.abs(np.diff(decimal_years(times)))
    gaps = np.flatnonzero(steps > max(5 * np.nanmedian(steps), np.nansum(steps) / 50)) + 1
    return np.insert(times.to_numpy(), gaps, times.to_numpy()[gaps]), np.insert(
        values.to_numpy(float), gaps, np.nan
    )


def standardised(
    labels: Labels, series: pd.DataFrame, response: str, predictors: list[str], time: str | None
) -> Figure:
    figure, (ax,) = panels(height=3.2)
    shown = thinned(series)
    times = _time_axis(ax, labels, shown, time)
    for name in [response, *(name for name in predictors[:7] if name != time)]:
        values = (shown[name] - series[name].mean()) / series[name].std()
        ax.plot(*_broken(times, values), label=labels.bare(name))
    ax.set_ylabel("Standard deviations from the mean")
    legend_above(figure, columns=3)
    return figure


def fit(labels: Labels, series: pd.DataFrame, residuals: pd.DataFrame, **columns: Any) -> Figure:
    figure, (ax,) = panels()
    residuals = thinned(residuals)
    rows = series.iloc[residuals.row - 1]
    if len(predictors := columns["predictors"]) == 1:
        x = as_times(rows[predictors[0]])
        ax.set_xlabel(labels[predictors[0]])
    else:
        x = _time_axis(ax, labels, rows, columns["time"])
    dots(ax, x, rows[columns["response"]], GREY, label="Data")
    order = np.argsort(x.to_numpy())
    for name, style in {"ols": "-", "gls": "--"}.items():
        line = x.iloc[order], residuals[f"{name}_fitted"].iloc[order]
        label, colour = ESTIMATORS[name]
        ax.plot(
            *(line if len(predictors) == 1 else _broken(*line)), style, color=colour, label=label
        )
    ax.set_ylabel(labels[columns["response"]])
    legend_above(figure)
    return figure


def residuals_fitted(labels: Labels, residuals: pd.DataFrame, response: str) -> Figure:
    figure, axes = panels(1, 2, 3.2)
    shown = thinned(residuals)
    dots(axes[0], shown.ols_fitted, shown.ols_residual)
    dots(axes[1], shown.gls_fitted, shown.whitened, RED)
    axes[0].set(title="OLS", ylabel=labels.residual(response))
    axes[1].set(title="GLS", ylabel="Whitened residual (standard deviations)")
    for ax in axes:
        zero_line(ax)
        ax.set_xlabel(f"Fitted: {labels[response]}")
    return figure


def qq(labels: Labels, residuals: pd.DataFrame) -> Figure:
    figure, axes = panels(1, 2, 3.4, sharey=True)
    shown = thinned(residuals)
    dots(axes[0], shown.ols_normal_score, shown.ols_standardised)
    dots(axes[1], shown.whitened_normal_score, shown.whitened, RED)
    for ax, title in zip(axes, ["OLS, standardised", "GLS, whitened"]):
        ax.axline((0, 0), slope=1, color=BLACK, linewidth=0.7, linestyle="--")
        ax.set(title=title, xlabel="Quantile of the standard normal")
    axes[0].set_ylabel("Residual (standard deviations)")
    return figure


def residuals_time(
    labels: Labels, series: pd.DataFrame, residuals: pd.DataFrame, response: str, time: str | None
) -> Figure:
    figure, axes = panels(2, 1, 4.6, sharex=True)
    both = thinned(residuals.set_index(residuals.row - 1).reindex(series.index))
    times = _time_axis(axes[1], labels, series.loc[both.index], time)
    for ax, values, colour in zip(axes, [both.ols_residual, both.whitened], [BLUE, RED]):
        ax.plot(
            *_broken(times, values), ".-" if len(both) < 500 else "-", color=colour, linewidth=0.6
        )
        zero_line(ax)
    axes[0].set(title="OLS residuals", ylabel=labels.residual(response))
    axes[1].set(title="GLS residuals, whitened", ylabel="Standard deviations")
    return figure


def autocorrelation(labels: Labels, autocorrelation: pd.DataFrame) -> Figure:
    figure, axes = panels(1, 2, 3, sharey=True)
    limit = autocorrelation.white_noise_limit[0]
    for ax, name, colour in zip(axes, ["ols", "whitened"], [BLUE, RED]):
        ax.axhspan(-limit, limit, color="#E4E4E4")
        ax.bar(autocorrelation.lag, autocorrelation[name], width=0.5, color=colour)
        ax.set_xlabel("Lag (steps)")
    axes[0].set(title="OLS residuals", ylabel="Autocorrelation")
    axes[1].set_title("GLS residuals, whitened")
    return figure


def coverage(labels: Labels, coverage: pd.DataFrame, confidence: float) -> Figure:
    figure, (ax,) = panels()
    for (name, rows), marker in zip(coverage.groupby("estimator", sort=False), "os^v"):
        label, colour = ESTIMATORS[name]
        error = 200 * rows.coverage_mc_error
        ax.errorbar(
            rows.phi,
            100 * rows.coverage,
            error,
            marker=marker,
            markersize=4,
            color=colour,
            label=label,
        )
    zero_line(ax, 100 * confidence)
    ax.set(
        xlabel="Lag-1 autocorrelation of the errors", ylabel="Intervals that cover the truth (%)"
    )
    legend_above(figure)
    return figure


def variants(labels: Labels, variants: pd.DataFrame, response: str) -> Figure:
    names = variants.variant.unique()
    figure, axes = panels(1, 2, 1.3 + 0.3 * len(names), sharex=True, sharey=True)
    for ax, estimator, colour in zip(axes, ["ols", "gls"], [BLUE, RED]):
        intervals(ax, names, variants[variants.estimator == estimator], [colour])
        ax.set_title(ESTIMATORS[estimator].label)
        ax.grid(axis="x", color="#E4E4E4")
    term = variants.term[0]
    figure.supxlabel(f"{labels.coefficient(term)} ({labels.per(response, term)})", x=0.65)
    return figure


def prediction(
    labels: Labels, predictions: pd.DataFrame, response: str, time: str | None
) -> Figure:
    figure, (ax,) = panels()
    shown = thinned(predictions)
    x = _time_axis(ax, labels, shown, time if time in shown else None)
    ax.vlines(x, shown.lower, shown.upper, color=BLUE, alpha=0.4, label="Prediction interval")
    ax.plot(x, shown.prediction, "o", markersize=3, label="Prediction")
    ax.plot(x, shown["mean"], "x", markersize=4, label="Regression mean")
    ax.set_ylabel(labels[response])
    legend_above(figure)
    return figure


def grid_maps(labels: Labels, maps: Any, response: str | None, show: str) -> Figure:
    response = response or "The field"
    terms = [str(term) for term in maps.term.values[1:5]] or ["intercept"]
    figure, axes = panels(len(terms), 1, 3.5 * len(terms))
    key: dict[str, Any]
    for ax, term in zip(axes, terms):
        own = maps.sel(term=term)
        per = "year" if term == "year" else labels.unit(term)
        unit = maps.response_units or labels.unit(response)
        unit += "" if term == "intercept" else f" per {per}"
        if show == "estimate":
            mesh = field_map(ax, own.estimate)
            rows, columns = np.nonzero(own.significant.values == 0)
            east, north = wrapped(own.lon.values[columns]), own.lat.values[rows]
            ax.scatter(east, north, s=0.8, c=BLACK, linewidths=0, rasterized=True)
            key = {"label": f"Coefficient ({unit})", "extend": "both"}
        elif show == "std_error":
            mesh, key = (
                field_map(ax, own.std_error, cmap="YlGn"),
                {"label": f"Standard error ({unit})"},
            )
        else:
            shades = ListedColormap(["#3F8FC4", "#74AFD6", "#A9CDE4", "#D5E6F0", "#FFFFFF"])
            mesh = field_map(ax, own.adjusted_p, cmap=shades, norm=BoundaryNorm(P_LEVELS, shades.N))
            key = {"label": "Adjusted p-value", "format": "{x:g}"}
        figure.colorbar(mesh, ax=ax, shrink=0.8, **key)
        ax.set_title(f"{labels.bare(response)} on {labels.bare(term)}")
    return figure
