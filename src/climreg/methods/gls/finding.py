"""A regression's outcome in plain words."""

from collections.abc import Mapping, Sequence

import pandas as pd

from climreg.errors import listed
from climreg.methods.gls.groups import GroupModel
from climreg.methods.gls.model import Fitted, SeriesModel, allowed_errors
from climreg.methods.gls.remedies import Remedy
from climreg.regression.frame import with_interval
from climreg.regression.gls import GlsFit
from climreg.regression.terms import CHANGE, DATING
from climreg.result import paragraphs, rounded

TROUBLE = {
    "not converged": (
        "The optimum was not reached, so do not rely on these estimates. Try a simpler error model."
    ),
    "boundary: no correlation": (
        "The optimum is on the boundary of no correlation, so GLS equals "
        "OLS. Continuous time cannot show negative correlation."
    ),
    "boundary: unit root": "The optimum is on the boundary, where the errors are not stationary.",
    "boundary: unit MA root": (
        "The optimum is on the boundary: the moving average has a unit root. "
        "Try a simpler error model."
    ),
}


def _slopes(model: SeriesModel, estimates: pd.DataFrame, terms: list[str]) -> str:
    rows, settings = estimates.set_index(["estimator", "term"]), model.settings

    def effect(term: str) -> str:
        own, plain = (with_interval(rows.loc[name, term]) for name in ("gls", "ols"))
        if term == "intercept":
            return (
                f"has {'an intercept' if len(model.names) > 1 else 'a mean'} of {own}, where OLS"
                f" gives {plain}"
            )
        name, _, group = term.partition(" × ") if settings.group_slopes else (term, "", "")
        unit = (
            "year"
            if name == settings.time and name not in model.frame.rows.select_dtypes("number")
            else f"unit of {name}"
        )
        when = " before the change" * (
            name == settings.time and CHANGE in model.names
        ) + f" ({group})" * bool(group)
        return f"changes by {own} per {unit}{when}, where OLS gives {plain}"

    return (
        f"Allowing for {allowed_errors(settings, model.errors)} errors, {settings.response}"
        f" {'. It '.join(map(effect, terms))}. Intervals are {settings.confidence * 100:g}%, from"
        f" {len(model.frame.y):,} rows."
    )


def _change(model: SeriesModel, estimates: pd.DataFrame) -> str:
    if CHANGE not in model.names:
        return ""
    row = estimates.set_index(["estimator", "term"]).loc["gls", CHANGE]
    real = row.p < 1 - model.settings.confidence
    verdict = "The trend changes" if real else "The data does not show a change of trend"
    at, searched = f"{model.frame.terms.change:.6g}", CHANGE in set(model.frame.profile.term)
    return (
        f"{verdict} (p = {row.p:.2g}{', allowing for the search' * searched}). At {at}"
        f"{', where a change fits best,' * searched} the slope changes by {with_interval(row)}."
        + " That test holds only if the time was chosen without looking at the data;"
        " `trend_change: search` allows for choosing it." * (not searched)
    )


def _joint(found: Fitted) -> str:
    tests = [f"{term} (p = {p:.2g})" for term, (df, p) in found.tests.items() if df > 1]
    return f"Terms of several coefficients are tested as a whole: {listed(tests)}." if tests else ""


def _errors(model: SeriesModel, found: Fitted, statistics: Mapping[str, float]) -> str:
    text = (
        "The OLS residuals have a lag-1 autocorrelation of"
        f" {statistics['ols residual lag-1 autocorrelation']:z.2f}, and the whitened ones of"
        f" {statistics['whitened lag-1 autocorrelation']:z.2f}."
    )
    if isinstance(model, GroupModel):
        return (
            f"{text} The errors of the {len(model.frame.group_names):,} groups correlate at"
            f" {model.correlation:.2f} on average. The intervals allow for that; the rows"
            " `gls-plug-in` and the likelihood-ratio tests take the groups as independent."
        )
    if found.averaged and len(found.averaged.families) > 1:
        shares = zip(found.averaged.families, found.averaged.shares())
        text += (
            f" The error models' weights are {listed(f'{s:.0%} for {f.name}' for f, s in shares)}."
        )
    if (p := statistics["whitened Ljung-Box p"]) < 0.01:
        text += (
            f" The whitened residuals are still correlated (Ljung-Box p = {p:.2g}), so a term may"
            " be missing."
        )
    return text


def describe(
    model: SeriesModel,
    fit: GlsFit,
    found: Fitted,
    estimates: pd.DataFrame,
    remedies: Sequence[Remedy],
    statistics: Mapping[str, float],
) -> str:
    settings, frame = model.settings, model.frame
    own = [name for name in found.names if name.partition(" × ")[0] in settings.group_slopes]
    slopes = [*own, *(name for name in frame.slopes if name in found.names and name != CHANGE)]
    slopes.sort(key=lambda name: name != settings.time)
    terms, trouble = (
        slopes[:4] or list(found.names[:1]),
        "" if settings.averaged else model.trouble(fit),
    )
    opening = [
        *(remedy.warning for remedy in remedies),
        _change(model, estimates),
        _slopes(model, estimates, terms),
        TROUBLE.get(trouble, ""),
        *(remedy.sentence(terms) for remedy in remedies),
    ]
    return paragraphs(
        " ".join(filter(None, opening)),
        frame.search_note(),
        "The intervals allow for the joined table's uncertain dates."
        * any(DATING in name for name in frame.rows),
        f"Without the other terms, the trend would be {rounded(statistics['trend alone'])}, and its"
        " standard error"
        f" {1 / statistics['standard error of the trend over that of the trend alone']:.1f} times"
        " as large."
        if "trend alone" in statistics
        else "",
        _joint(found),
        _errors(model, found, statistics),
        "The times are uneven, so the errors were modelled in continuous time."
        * (model.errors == "car1" != settings.errors),
        frame.note(),
    )
