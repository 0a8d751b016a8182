"""OLS and GLS side by side for one series, with diagnostics and a finding."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from climreg.io.series import read_new_rows
from climreg.methods.gls.comparison import model_table, ratio_tests, rival_fits
from climreg.methods.gls.diagnostics import diagnose
from climreg.methods.gls.model import SeriesModel, model_name
from climreg.methods.gls.parameters import parameter_table
from climreg.methods.gls.prediction import predict
from climreg.methods.gls.settings import GlsModel
from climreg.regression.frame import estimates_table, with_interval
from climreg.regression.gls import GlsFit, error_correlation
from climreg.regression.ols import ols
from climreg.regression.serial import newey_west, newey_west_lags
from climreg.result import Result, paragraphs, statistics_table
from climreg.sources import Record, as_setting

TROUBLE = {
    "not converged": (
        "The optimum was not reached, so do not rely on these estimates. Try a simpler error model."
    ),
    "boundary: no correlation": (
        "The optimum is on the boundary of no correlation, so GLS equals "
        "OLS. Continuous time cannot show negative correlation."
    ),
    "boundary: unit root": (
        "The optimum is on the boundary: the errors are not stationary, and the "
        "intervals do not hold. Try differences, or a further predictor."
    ),
    "boundary: unit MA root": (
        "The optimum is on the boundary: the moving average has a unit root. "
        "Try a simpler error model."
    ),
}


@dataclass(frozen=True, kw_only=True, repr=False)
class GlsResult(Result):
    estimates: pd.DataFrame
    parameters: pd.DataFrame
    models: pd.DataFrame
    tests: pd.DataFrame
    statistics: pd.DataFrame
    residuals: pd.DataFrame
    autocorrelation: pd.DataFrame
    _model: SeriesModel
    _fit: GlsFit

    def predict(self, new: Record) -> pd.DataFrame:
        """Predict the rows of `new`, with intervals, without fitting again."""
        rows = read_new_rows(as_setting(new, "new"), self.settings.format, self._model.settings)
        return predict(self._model, self._fit, rows)


def _slopes(model: SeriesModel, estimates: pd.DataFrame) -> str:
    rows, settings = estimates.set_index(["estimator", "term"]), model.settings

    def effect(term: str) -> str:
        own, plain = (with_interval(rows.loc[name, term]) for name in ("gls", "ols"))
        if term == "intercept":
            return f"has a mean of {own}, where OLS gives {plain}"
        return f"changes by {own} per unit of {term}, where OLS gives {plain}"

    effects = ". It ".join(map(effect, settings.predictors[:4] or ["intercept"]))
    return (
        f"Allowing for {model_name(model.errors)} errors, {settings.response} {effects}. "
        f"Intervals are {settings.confidence * 100:g}%, from {len(model.frame.y):,} rows."
    )


def _cautions(model: SeriesModel, fit: GlsFit, statistics: Mapping[str, float]) -> list[str]:
    """List the reasons not to take the intervals at their word."""
    cautions = [TROUBLE[model.trouble(fit)]] if model.trouble(fit) else []
    if (p := statistics["whitened Ljung-Box p"]) < 0.05:
        cautions.append(f"The whitened residuals are still correlated (Ljung-Box p = {p:.2g}).")
    phi = float(error_correlation(fit, np.ones(1))[0])
    if phi > 0 and (effective := len(model.frame.y) * (1 - phi) / (1 + phi)) < 20:
        cautions.append(
            f"The errors persist so long that the rows count as about {max(effective, 1):.0f} "
            "independent ones. With so few, even the GLS intervals tend to be too narrow"
            f"{'.' if fit.reml else '; `criterion: reml` does better.'}"
        )
    return cautions


def fit_series(series: pd.DataFrame, settings: GlsModel) -> GlsResult:
    """Fit a series whose rows are in time order (Pinheiro and Bates 2000, section 5.3)."""
    model = SeriesModel.of(series, settings)
    fit = model.fit(model.errors)
    x, y = model.frame.weighted()
    plain = ols(x, y, settings.terms)
    lags = settings.newey_west_lags
    lags = newey_west_lags(len(y)) if lags is None else lags
    robust = newey_west(plain, x, y, model.times("ar1"), lags)
    estimates = pd.concat(
        [
            estimates_table(name, each, settings.terms, settings.confidence)
            for name, each in {"ols": plain, "ols-newey-west": robust, "gls": fit}.items()
        ],
        ignore_index=True,
    )
    fits = rival_fits(model, fit)
    models = model_table(model, fits)
    residuals, correlations, checks = diagnose(model, plain, fit)
    between = fit.covariance / np.outer(fit.std_errors, fit.std_errors)
    statistics = {
        "rows used": len(y),
        "rows dropped": model.frame.dropped,
        "time step": model.spacing.step,
        "residual degrees of freedom": fit.df,
        "ols sigma": plain.sigma,
        "Newey-West lags": lags,
        **checks,
        **{
            f"correlation of intercept and {t}": r
            for t, r in zip(settings.predictors, between[0, 1:])
        },
    }
    finding = paragraphs(
        " ".join([_slopes(model, estimates), *_cautions(model, fit, checks)]),
        f"The OLS residuals have a lag-1 autocorrelation of {correlations.ols[1]:z.2f}, and the "
        f"whitened ones of {correlations.whitened[1]:z.2f}. Of the error models compared, AIC "
        f"prefers {model_name(models.errors[0])}.",
        "The times are uneven, so AR(1) was fitted in continuous time."
        if model.errors != settings.errors
        else "",
        model.frame.note(),
    )
    return GlsResult(
        finding=finding,
        estimates=estimates,
        parameters=parameter_table(model, fit),
        models=models,
        tests=ratio_tests(model, fits),
        statistics=statistics_table(statistics),
        residuals=residuals,
        autocorrelation=correlations,
        _model=model,
        _fit=fit,
    )
