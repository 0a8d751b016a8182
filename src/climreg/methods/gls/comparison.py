"""Rank error models, and test nested models by their likelihood ratio."""

from collections.abc import Mapping
from dataclasses import replace

import pandas as pd
from scipy.special import chdtrc

from climreg.methods.gls.model import SeriesModel, model_name
from climreg.methods.gls.settings import order_of
from climreg.regression.gls import GlsFit


def rival_fits(model: SeriesModel, fit: GlsFit) -> dict[str, GlsFit]:
    """Fit each error model under comparison that the rows and their times allow."""
    fits = {}
    for errors in dict.fromkeys([*model.settings.compare, model.errors]):
        enough = fit.df >= sum(order_of(errors)[:2]) + 2
        if errors == model.errors:
            fits[errors] = fit
        elif enough and model.allows(errors) and (errors != "car1" or model.settings.time):
            fits[errors] = model.fit(errors)
    return fits


def model_table(model: SeriesModel, fits: Mapping[str, GlsFit]) -> pd.DataFrame:
    rows = [
        {
            "errors": errors,
            "parameters": fit.parameter_count,
            "log_likelihood": float(fit.log_likelihood),
            "aic": float(fit.aic),
            "bic": float(fit.bic),
            "warning": model.trouble(fit),
        }
        for errors, fit in fits.items()
    ]
    return pd.DataFrame(rows).sort_values("aic", ignore_index=True)


def _test(name: str, full: GlsFit, nested: GlsFit, boundary: bool = False) -> dict[str, object]:
    ratio = max(float(2 * (full.log_likelihood - nested.log_likelihood)), 0)
    df = full.parameter_count - nested.parameter_count
    # With the null on the boundary, half of the ratios are zero (Self and Liang 1987).
    p = chdtrc(df, ratio) / (2 if boundary and ratio > 0 else 1)
    return {"test": name, "likelihood_ratio": ratio, "df": df, "p": p}


def ratio_tests(model: SeriesModel, fits: Mapping[str, GlsFit]) -> pd.DataFrame:
    """Test each error model against the largest one inside it, and each predictor by ML."""
    rows = []
    for errors, fit in fits.items():
        inside = [
            other
            for other, rival in fits.items()
            if other != errors
            and (other == "independent" or not (fit.order[2] or rival.order[2]))
            and all(a <= b for a, b in zip(rival.order, fit.order))
        ]
        if inside:
            nested = max(inside, key=lambda other: fits[other].parameter_count)
            name = f"{model_name(errors)} against {model_name(nested)} errors"
            rows.append(_test(name, fit, fits[nested], boundary=errors == "car1"))
    # REML likelihoods cannot compare models with different predictors.
    full = model.fit(model.errors, reml=False) if fits[model.errors].reml else fits[model.errors]
    settings = model.settings
    for term in [term for term in model.frame.blocks if term not in settings.group_slopes][1:]:
        nested_fit = model.fit(model.errors, reml=False, without=term)
        rows.append(_test(f"with against without {term}", full, nested_fit))
    for key, what in {"group_slopes": "slopes", "group_variances": "variances"}.items():
        if getattr(settings, key):
            alike = replace(
                model, settings=settings.model_copy(update={key: type(getattr(settings, key))()})
            )
            rows.append(
                _test(f"separate against common {what}", full, alike.fit(model.errors, reml=False))
            )
    return pd.DataFrame(rows, columns=["test", "likelihood_ratio", "df", "p"])
