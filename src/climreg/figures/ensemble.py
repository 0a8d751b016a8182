"""Figures of an ensemble against observations."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from climreg.figures.style import (
    BLACK,
    BLUE,
    GREY,
    PINK,
    RED,
    Labels,
    dots,
    intervals,
    legend_above,
    normal_density,
    panels,
    zero_line,
)

CURVES = {
    "ensemble": ("Ensemble", BLUE, "--"),
    "inversion": ("Inversion under a uniform prior", RED, "-"),
    "predictive": ("Prediction of the observation", BLUE, "-"),
    "updated": ("Ensemble updated by the observation", PINK, ":"),
}
SENSITIVITY, UPTAKE = "Equilibrium climate sensitivity (K)", "Heat uptake efficiency (W/m²/K)"


def normals(labels: Labels, estimates: pd.DataFrame, show: list[str]) -> Figure:
    figure, (ax,) = panels()
    rows = estimates.set_index("estimator")
    x = np.linspace(
        (rows.estimate - 3.5 * rows.std_error).min(),
        (rows.estimate + 3.5 * rows.std_error).max(),
        400,
    )
    ax.axvspan(
        rows.lower["ensemble"],
        rows.upper["ensemble"],
        color="#E8EFF4",
        label="The ensemble's range",
    )
    for name in show:
        label, colour, style = CURVES[name]
        ax.plot(
            x,
            normal_density(x, rows.estimate[name], rows.std_error[name]),
            style,
            color=colour,
            linewidth=1.8,
            label=label,
        )
    ax.plot(
        rows.estimate["inversion"],
        0,
        "^",
        color=BLACK,
        clip_on=False,
        zorder=4,
        label="Observation",
    )
    ax.set(xlabel=labels.get("x", "X (no unit)"), ylabel="Probability density", ylim=(0, None))
    legend_above(figure, columns=3)
    return figure


def sweep(labels: Labels, sweep: pd.DataFrame, confidence: float) -> Figure:
    figure, axes = panels(1, 2, 3.8, sharey=True)
    shown = {
        "width_ratio": ("Inversion", "Its width over the ensemble's", 1.0),
        "forward_p": ("Forward check", "p-value", 1 - confidence),
    }
    for ax, (column, (title, label, level)) in zip(axes, shown.items()):
        table = sweep.pivot(index="sd", columns="observed", values=column)
        mesh = ax.contourf(table.columns, table.index, table, 10, cmap="cividis")
        ax.contour(table.columns, table.index, table, [level], colors="white", linestyles="--")
        figure.colorbar(mesh, ax=ax, label=label, location="bottom")
        ax.set(title=title, xlabel="Observed value", yscale="log")
        ax.set_yticks(table.index[::4], [f"{sd:.2g}" for sd in table.index[::4]])
        ax.yaxis.set_minor_formatter("")
    axes[0].set_ylabel("Error of the observation (sd)")
    return figure


def growth(labels: Labels, growth: pd.DataFrame) -> Figure:
    figure, (ax,) = panels(height=3)
    ax.semilogx(
        growth.members, growth.expected_range, label="Expected range from lowest to highest member"
    )
    ax.plot(growth.members, growth.central_range, "--", label="Central range of the distribution")
    ax.xaxis.set_major_formatter("{x:,.0f}")
    ax.set(xlabel="Members", ylabel="Width (unit of X)", ylim=(0, None))
    legend_above(figure)
    return figure


def _observation(ax: Any, x: float, y: float, **errors: float) -> None:
    ax.errorbar(
        x,
        y,
        **{key: 1.645 * sd for key, sd in errors.items()},
        fmt="D",
        color=RED,
        zorder=4,
        label="Observed, with 90% error",
    )


def forward(
    labels: Labels, members: pd.DataFrame, checks: pd.DataFrame, estimates: pd.DataFrame
) -> Figure:
    shown = checks.head(6)
    figure, axes = panels(len(shown), 1, 0.6 + 1.7 * len(shown))
    for i, (ax, row) in enumerate(zip(axes, shown.itertuples())):
        own = estimates[estimates.term == row.quantity].set_axis([2, 3]).reindex(range(4))
        intervals(
            ax,
            ["Members", "Observed", "Predicted observation", "Updated ensemble"],
            own,
            [BLUE, RED, BLUE, PINK],
        )
        ax.plot(
            members.iloc[:, i + 1],
            np.zeros(len(members)),
            "|",
            color=BLACK,
            alpha=0.6,
            markersize=10,
        )
        _observation(ax, row.observed, 1, xerr=row.observation_sd)
        ax.set_xlabel(labels[row.quantity])
    return figure


def joint(
    labels: Labels, members: pd.DataFrame, checks: pd.DataFrame, contours: pd.DataFrame
) -> Figure:
    figure, (ax,) = panels(height=4.2)
    first = checks.iloc[0]
    if len(checks) == 1:
        ax.ecdf(members.iloc[:, 1], label="Members")
        _observation(ax, first.observed, first.share_below_by_members, xerr=first.observation_sd)
        ax.set_ylabel("Share of members below")
    else:
        dots(ax, members.iloc[:, 1], members.iloc[:, 2], label="Members")
        for (level, ring), style in zip(contours.groupby("level"), ["-", "--", ":"]):
            ax.plot(ring.x, ring.y, style, color=BLUE, label=f"{level:.0%} predictive region")
        _observation(
            ax,
            first.observed,
            checks.observed[1],
            xerr=first.observation_sd,
            yerr=checks.observation_sd[1],
        )
        ax.set_ylabel(labels[checks.quantity[1]])
    ax.set_xlabel(labels[first.quantity])
    legend_above(figure, columns=3)
    return figure


def ranks(labels: Labels, ranks: pd.DataFrame) -> Figure:
    figure, (ax,) = panels(height=3)
    edges = np.arange(len(ranks) + 1) + 0.5
    ax.stairs(
        ranks.with_error, edges, fill=True, color="#9CC5E0", label="With observational error added"
    )
    ax.stairs(ranks.without_error, edges, color=RED, label="Without")
    zero_line(ax, ranks.with_error.mean())
    ax.set(xlabel="Rank of the observation among the members", ylabel="Cases")
    legend_above(figure)
    return figure


def forcing(labels: Labels, forcing: pd.DataFrame) -> Figure:
    figure, (ax,) = panels(height=3)
    ax.plot(forcing.year, forcing.total, label="Total")
    ax.plot(forcing.year, forcing.aerosol, "--", label="Aerosols")
    ax.set(xlabel="Year", ylabel="Effective radiative forcing (W/m²)")
    legend_above(figure)
    return figure


def posterior(labels: Labels, posterior: pd.DataFrame, parameters: pd.DataFrame) -> Figure:
    figure, (ax,) = panels(height=4.2)
    ranked = posterior.sort_values("posterior", ascending=False)
    table = ranked.assign(mass=100 * ranked.posterior.cumsum()).pivot(
        index="uptake", columns="sensitivity", values="mass"
    )
    mesh = ax.contourf(
        table.columns, table.index, table, [0, 50, 90, 99], colors=["#E0904F", "#F0C29C", "#FAE9DB"]
    )
    figure.colorbar(mesh, label="Posterior probability enclosed (%)")
    dots(
        ax,
        parameters.sensitivity,
        parameters.uptake * parameters.get("efficacy", 1),
        label="Members (uptake times its efficacy)",
    )
    ax.set(xlabel=SENSITIVITY, ylabel=UPTAKE)
    legend_above(figure)
    return figure


def marginals(labels: Labels, posterior: pd.DataFrame, parameters: pd.DataFrame) -> Figure:
    figure, axes = panels(1, 2, 3.2)
    members = {
        "sensitivity": parameters.sensitivity,
        "uptake": parameters.uptake * parameters.get("efficacy", 1),
    }
    for ax, (name, label) in zip(axes, {"sensitivity": SENSITIVITY, "uptake": UPTAKE}.items()):
        own = posterior.groupby(name)[["prior", "posterior"]].sum()
        own /= own.index[1] - own.index[0]
        ax.hist(members[name], 8, density=True, color="#9CC5E0", label="Members")
        ax.plot(own.prior, "--", color=GREY, label="Prior")
        ax.plot(own.posterior, color=RED, label="Posterior")
        ax.set(xlabel=label, ylabel="Probability density")
    legend_above(figure)
    return figure


def sensitivity(labels: Labels, sensitivity: pd.DataFrame) -> Figure:
    figure, axes = panels(1, 2, 3.6, sharey=True)
    intervals(
        axes[0], list(sensitivity.case), sensitivity.rename(columns={"median": "estimate"}), [RED]
    )
    axes[1].plot(
        100 * sensitivity.prior_probability, sensitivity.index, "s", color=GREY, label="Prior"
    )
    axes[1].plot(
        100 * sensitivity.probability, sensitivity.index, "o", color=RED, label="Posterior"
    )
    axes[0].set_xlabel(SENSITIVITY)
    axes[1].set(xlabel="Probability of the ensemble's range (%)", xlim=(0, 100))
    legend_above(figure)
    return figure
