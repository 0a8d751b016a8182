"""Check McKitrick's paper: its statements, its algebra, and other readings of its design."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from climreg.methods.simulation.model import cell_moments, loadings, population_products
from climreg.methods.simulation.run import run_cells
from climreg.methods.simulation.settings import MonteCarloDesign
from climreg.result import Result, paragraphs
from climreg.studies.signal_detection.algebra import appendix, one_signal
from climreg.studies.signal_detection.meanings import MEANINGS
from climreg.studies.signal_detection.readings import try_readings
from climreg.studies.signal_detection.statements import (
    Statements,
    all_signals,
    correlated_signals,
    independent_signals,
)
from climreg.studies.signal_detection.tables import preferences, side_by_side


@dataclass(frozen=True, kw_only=True, repr=False)
class PaperResult(Result):
    statements: pd.DataFrame
    readings: pd.DataFrame


def _finding(ols: pd.DataFrame, tls: pd.DataFrame, found: Statements) -> str:
    quoted, widths = tls.loc[0, 1, 2], tls.width / ols.width
    return paragraphs(
        f"In the paper's design, TLS is biased upward in"
        f" {found['tls_upward_share']:.0%} of the cells, and its spread is"
        f" {widths.min():.2f} to {widths.max():.1f} times that of OLS."
        f" With correlated signals and nothing to detect, OLS falsely detects in"
        f" {found['ols_false_detections']} of 12 cells, and TLS in"
        f" {found['tls_false_detections']}.",
        "With noisier observations than signals, OLS is biased by"
        f" {ols.mean_bias.loc[0, 1, 2, 1, 4]:+.2f} at β = 1 and TLS by"
        f" {quoted.median_bias.loc[1, 4]:+.2f}; an independent omitted variable takes TLS to"
        f" {quoted.median_bias.loc[1, 5]:+.2f}. With equal noise variances and nothing omitted,"
        f" TLS's bias is {tls.median_bias.loc[0, 0.5, 2, 1, 4]:z.3f}.",
        "In the cells whose TLS biases the paper quotes, the simulated medians lie within "
        f"{(quoted.median_bias - quoted.limit_bias).abs().max():.3f} of their closed-form limits.",
    )


def check_paper(cells: pd.DataFrame, design: MonteCarloDesign, seed: int) -> PaperResult:
    ols, tls = side_by_side(cells)
    extreme = run_cells(design.model_copy(update={"coupling": [0.9], "estimators": ["tls"]}), seed)
    cell = next(c for c in design.cells() if c["coupling"] and c["signal_to_noise"] == 5)
    limit = cell_moments(population_products(cell), loadings(cell, design))
    preferred = preferences(ols, tls).preferred
    readings = try_readings(design, seed)
    in_units = readings.set_index("reading")["β 1, Eq. 4"]
    found: Statements = {
        **independent_signals(ols.loc[0], tls.loc[0]),
        "table4_tls_cells": (preferred == "TLS").sum(),
        "table4_neither_cells": (preferred == "neither").sum(),
        "noisy_signal_correlation": (limit[0, 1] / np.sqrt(limit[0, 0] * limit[1, 1])),
        "tls_span_coupled": (extreme.q975 - extreme.q025).median(),
        "tls_span_independent": (tls.q975 - tls.q025).loc[0].median(),
        **correlated_signals(ols, tls),
        **all_signals(ols, tls),
        "tls_unit_change": abs(in_units["stated"] - in_units["scaled_back"]),
        **one_signal(seed),
        **appendix(seed),
    }
    rows = [
        (name, MEANINGS[name], *(value if isinstance(value, tuple) else (value, np.nan)))
        for name, value in found.items()
    ]
    statements = pd.DataFrame(rows, columns=["statistic", "meaning", "value", "value_mc_error"])
    return PaperResult(finding=_finding(ols, tls, found), statements=statements, readings=readings)
