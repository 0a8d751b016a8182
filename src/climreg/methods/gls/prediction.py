"""Predict new rows, drawing on the residuals nearby in time."""

import numpy as np
import pandas as pd

from climreg.io.series import read_new_rows
from climreg.methods.gls.model import SeriesModel, forward_times
from climreg.methods.gls.settings import GlsPrediction
from climreg.regression.frame import design_matrix
from climreg.regression.gls import GlsFit, error_correlation, whitened


def predict(model: SeriesModel, fit: GlsFit, new: pd.DataFrame) -> pd.DataFrame:
    """Return the mean and Goldberger's (1962) best linear unbiased predictor, with intervals.

    A row without a time is taken to lie far from the data, where the two are the same. The
    intervals allow for error in the coefficients, but not in the error model's parameters.
    """
    settings, times = model.settings, model.times(model.errors)
    x, y = model.frame.weighted()
    x_new = design_matrix(new, settings.predictors)
    scale = np.ones(len(new))
    if model.frame.weights is not None:
        given = new.get(settings.weights, np.median(model.frame.weights))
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


def fit_and_predict(series: pd.DataFrame, settings: GlsPrediction) -> pd.DataFrame:
    new = read_new_rows(settings.predict or "", settings.format, settings)
    model = SeriesModel.of(series, settings)
    return predict(model, model.fit(model.errors), new)
