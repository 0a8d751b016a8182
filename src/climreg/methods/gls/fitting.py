"""Choose the model for a series, and make the fit that the `gls` rows report."""

from dataclasses import replace

import pandas as pd

from climreg.methods.gls.groups import GroupModel
from climreg.methods.gls.model import Fitted, SeriesModel
from climreg.methods.gls.settings import GlsModel
from climreg.regression.gls import GlsFit
from climreg.regression.mixture import Mixture
from climreg.regression.terms import DATING, other_versions


def model_of(series: pd.DataFrame, settings: GlsModel) -> SeriesModel:
    return (GroupModel if settings.groups else SeriesModel).of(series, settings)


def fit_once(series: pd.DataFrame, settings: GlsModel) -> tuple[SeriesModel, GlsFit, Fitted]:
    """Return the model, its plug-in fit, and its default fit."""
    model = model_of(series, settings)
    return model, (fit := model.fit(model.errors)), model.default(fit)


def fit_dated(series: pd.DataFrame, settings: GlsModel) -> tuple[SeriesModel, GlsFit, Fitted]:
    """Fit, and widen the intervals over every other dating that a joined table allows."""
    model, fit, found = fit_once(series, settings)
    if not (
        others := [fit_once(each, settings)[2] for each in other_versions(series, DATING).values()]
    ):
        return model, fit, found
    parts = [
        replace(Mixture.pooled(each), coefficients=own.coefficients, search=own.search)
        for own, *each in zip(found.parts, *(other.parts for other in others))
    ]
    tests = {
        t: (df, sum(o.tests[t][1] for o in others) / len(others))
        for t, (df, _) in found.tests.items()
    }
    before, found = found.table("", 0.95).std_error, replace(found, parts=parts, tests=tests)
    scale = (found.table("", 0.95).std_error / before).to_numpy()
    return model, fit, replace(found, covariance=found.covariance * scale * scale[:, None])
