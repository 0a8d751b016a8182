"""Predict new rows, drawing on the residuals nearby in time."""

import numpy as np
import pandas as pd

from climreg.gls.model import SeriesModel, forward_times
from climreg.regression.design import design_matrix
from climreg.regression.gls import error_correlation, whitened
from climreg.settings.gls import GlsModel


def predict(series: pd.DataFrame, new: pd.DataFrame, settings: GlsModel) -> pd.DataFrame:
    """Return the mean and Goldberger's (1962) best linear unbiased predictor, with intervals.

    A row without a time is taken to lie far from the data, where the two are the same. The
    intervals allow for error in the coefficients, but not in the error model's parameters.
    """
    model = SeriesModel.of(series, settings)
    fit, times = model.fit(model.errors), model.times(model.errors)
    x, y = model.design.weighted()
    x_new = design_matrix(new, settings.predictors)
    scale = np.ones(len(new))
    if model.design.weights is not None:
        given = new.get(settings.weights, np.median(model.design.weights))
        scale /= np.sqrt(np.asarray(given, float))

    # With c the correlations between a new error and the old ones: c' R^-1 [x, e] and c' R^-1 c.
    carried = np.zeros((len(new), x.shape[1] + 1))
    explained = np.zeros(len(new))
    if settings.time in new and len(fit.theta):
        clock = forward_times(new[settings.time], settings)
        inside = np.clip(clock, model.clock[0], model.clock[-1])
        at = np.interp(inside, model.clock, times) + (clock - inside) / model.spacing.step
        white = whitened(fit, np.vstack([x.T, y - x @ fit.coefficients]), times)
        timed = np.flatnonzero(np.isfinite(at))
        for rows in np.array_split(timed, len(timed) * len(y) // 5_000_000 + 1):
            if len(rows):
                c = whitened(fit, error_correlation(fit, np.abs(at[rows, None] - times)), times)
                carried[rows], explained[rows] = c @ white.T, np.vecdot(c, c)

    mean = x_new @ fit.coefficients
    t = fit.critical(settings.confidence)
    mean_half = t * np.sqrt(fit.mean_variance(x_new))
    variance = fit.sigma**2 * (1 if fit.reml else len(y) / fit.df)  # unbiased, as in the covariance
    noise = variance * np.maximum(1 - explained, 0) * scale**2
    half = t * np.sqrt(noise + fit.mean_variance(x_new - scale[:, None] * carried[:, :-1]))
    prediction = mean + scale * carried[:, -1]
    found = {"mean": mean, "mean_lower": mean - mean_half, "mean_upper": mean + mean_half}
    found |= {"prediction": prediction, "lower": prediction - half, "upper": prediction + half}
    return new.join(pd.DataFrame(found), suffixes=(" (given)", ""))
