"""OLS and GLS side by side for one series or for groups, with diagnostics and a finding."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from climreg.errors import InputError, suggestion
from climreg.io.series import read_new_rows
from climreg.methods.gls.comparison import model_table, ratio_tests, rival_fits
from climreg.methods.gls.diagnostics import diagnose
from climreg.methods.gls.finding import describe
from climreg.methods.gls.fitting import fit_dated
from climreg.methods.gls.model import Fitted, SeriesModel
from climreg.methods.gls.parameters import parameter_table
from climreg.methods.gls.prediction import predict
from climreg.methods.gls.remedies import remedies
from climreg.methods.gls.settings import GlsModel
from climreg.regression.frame import estimates_table
from climreg.regression.gls import GlsFit
from climreg.regression.ols import LinearFit
from climreg.regression.serial import newey_west, newey_west_lags
from climreg.regression.terms import CHANGE
from climreg.result import Result, statistics_table
from climreg.sources import Record, as_setting


@dataclass(frozen=True, kw_only=True, repr=False)
class GlsResult(Result):
    estimates: pd.DataFrame
    term_tests: pd.DataFrame
    covariance: pd.DataFrame
    search: pd.DataFrame
    adjusted: pd.DataFrame
    parameters: pd.DataFrame
    models: pd.DataFrame
    tests: pd.DataFrame
    statistics: pd.DataFrame
    residuals: pd.DataFrame
    autocorrelation: pd.DataFrame
    _model: SeriesModel
    _found: Fitted

    def predict(self, new: Record) -> pd.DataFrame:
        """Predict the rows of `new`, with intervals, without fitting again."""
        source, settings = as_setting(new, "new"), self._model.settings
        return predict(
            self._model,
            self._found,
            read_new_rows(source, self.settings.format, settings, self.series),
        )


def _adjusted(model: SeriesModel, found: Fitted, residuals: pd.DataFrame) -> pd.DataFrame:
    """Take the chosen terms out of the response, about their means, which keeps its own mean."""
    settings, frame = model.settings, model.frame
    trend = ["intercept", settings.time, CHANGE, *settings.group_slopes]
    others = [term for term in frame.blocks if term not in trend]
    for term in (term for term in settings.adjust_for or [] if term not in frame.blocks):
        raise InputError(
            f"`adjust_for` names '{term}', which is no term."
            f" {suggestion(term, list(frame.blocks)[1:])}"
        )
    estimates = dict(zip(found.names, np.concatenate([part.coefficients for part in found.parts])))
    chosen = [
        n
        for t in (others if settings.adjust_for is None else settings.adjust_for)
        for n in frame.blocks[t]
    ]
    effect = frame.x @ [estimates.get(name, 0) * (name in chosen) for name in frame.names]
    effect -= effect.mean()
    table = {
        "row": residuals.row,
        "adjusted": frame.y - effect,
        "fitted": residuals.gls_fitted - effect,
    }
    return pd.DataFrame(table)


def _raw_trend(model: SeriesModel, found: Fitted) -> dict[str, float]:
    """Fit the trend alone to the same rows, to show what the other terms do to it."""
    frame, time = model.frame, str(model.settings.time)
    if (
        frame.groups is not None
        or time not in frame.slopes
        or len(frame.slopes) < 2
        or CHANGE in frame.blocks
    ):
        return {}
    own = frame.names.index(time)
    raw, adjusted = model.average(frame.x[:, [0, own]], frame.y).mixture, found.parts[0]
    return {
        "trend alone": raw.coefficients[1],
        "standard error of the trend alone": raw.std_errors[1],
        "distance between the trend and the trend alone": abs(
            adjusted.coefficients[own] - raw.coefficients[1]
        ),
        "standard error of the trend over that of the trend alone": adjusted.std_errors[own]
        / raw.std_errors[1],
    }


def _textbook(model: SeriesModel, plain: LinearFit, fit: GlsFit, lags: int) -> list[pd.DataFrame]:
    fits = {"ols": plain}
    if model.frame.groups is None:
        fits["ols-newey-west"] = newey_west(
            plain, *model.frame.weighted(), model.times("ar1"), lags
        )
    each = (fits | {"gls-plug-in": fit}).items()
    return [
        estimates_table(name, own, model.names, model.settings.confidence) for name, own in each
    ]


def fit_series(series: pd.DataFrame, settings: GlsModel) -> GlsResult:
    """Fit a series whose rows are in time order (Pinheiro and Bates 2000, section 5.3)."""
    model, fit, found = fit_dated(series, settings)
    frame, plain, lags = model.frame, model.plain(), settings.newey_west_lags
    lags = newey_west_lags(len(frame.y)) if lags is None else lags
    cures = list(remedies(series, model, fit, found))
    tables = [*_textbook(model, plain, fit, lags), found.table("gls", settings.confidence)]
    estimates = pd.concat([*tables, *(cure.table for cure in cures)], ignore_index=True)
    fits = rival_fits(model, fit)
    residuals, correlations, checks = diagnose(model, plain, fit, found)
    first = model.names.index("intercept")
    between = dict(zip(model.names, fit.covariance[first] / fit.std_errors[first] / fit.std_errors))
    weights = zip(found.averaged.families, found.averaged.shares()) if found.averaged else ()
    statistics = {
        "rows used": len(frame.y),
        "rows dropped": frame.dropped,
        "time step": model.spacing.step,
        "residual degrees of freedom": fit.df,
        "ols sigma": plain.sigma,
        "Newey-West lags": lags,
        **checks,
        **_raw_trend(model, found),
        **{f"correlation of intercept and {t}": between[t] for t in frame.slopes if t in between},
        **{f"weight of {family.name}": share for family, share in weights},
        **{f"lag of {name}": frame.terms.lags[name] for name in settings.lags},
        **({"time of the change": frame.terms.change} if CHANGE in frame.blocks else {}),
    }
    names = pd.Index(found.names, name="term")
    return GlsResult(
        finding=describe(model, fit, found, estimates, cures, statistics),
        estimates=estimates,
        term_tests=pd.DataFrame(
            [(t, *test) for t, test in found.tests.items()], columns=["term", "df", "p"]
        ),
        covariance=pd.DataFrame(found.covariance, names, list(names)).reset_index(
            allow_duplicates=True
        ),
        search=frame.profile,
        adjusted=_adjusted(model, found, residuals),
        parameters=parameter_table(model, fit),
        models=model_table(model, fits),
        tests=ratio_tests(model, fits),
        statistics=statistics_table(statistics),
        residuals=residuals,
        autocorrelation=correlations,
        _model=model,
        _found=found,
    )
