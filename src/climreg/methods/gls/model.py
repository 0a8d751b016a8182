"""One series, ready to be fitted with any error model."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.methods.gls.settings import GlsModel, order_of
from climreg.regression.frame import ModelFrame
from climreg.regression.gls import GlsFit, gls
from climreg.regression.kernels.likelihood import BOUND
from climreg.regression.times import Spacing, decimal_years


def model_name(errors: str) -> str:
    p, q, continuous = order_of(errors)
    if continuous:
        return "continuous-time AR(1)"
    return f"ARMA({p},{q})" if p and q else f"AR({p})" if p else f"MA({q})" if q else "independent"


def forward_times(column: pd.Series, settings: GlsModel) -> Array:
    return decimal_years(column) * (-1 if settings.before_present else 1)


@dataclass(frozen=True)
class SeriesModel:
    settings: GlsModel
    frame: ModelFrame
    clock: Array  # the complete rows' times, rising, in their own unit
    spacing: Spacing

    @classmethod
    def of(cls, series: pd.DataFrame, settings: GlsModel) -> "SeriesModel":
        """Prepare a series whose rows are in time order."""
        frame = ModelFrame.of(series, settings)
        if settings.time:
            clock = forward_times(series[settings.time], settings)
        else:
            clock = np.arange(len(series), dtype=float)
        if (twice := np.diff(clock[frame.kept]) == 0).any() and settings.errors != "independent":
            repeated = series[settings.time][frame.kept].iloc[twice.argmax()]
            raise InputError(
                f"duplicate times: {repeated} occurs more than once in column '{settings.time}'. "
                "Choose one series with `format: {where: {COLUMN: VALUE}}`, or one of several"
                " tables with `format: {lines: [FIRST, LAST]}`. If the rows do not err together,"
                " set `errors: independent`."
            )
        # Incomplete rows still show how long a step is.
        every = np.unique(clock[~np.isnan(clock)])
        full = Spacing.of(every)
        used = np.searchsorted(every, clock[frame.kept])
        whole = None if full.whole is None else full.whole[used]
        return cls(settings, frame, clock[frame.kept], Spacing(full.exact[used], whole, full.step))

    @property
    def errors(self) -> str:
        """The error model in use. On uneven times, AR(1) can only mean continuous time."""
        uneven = self.settings.errors == "ar1" and self.spacing.whole is None
        return "car1" if uneven else self.settings.errors

    def allows(self, errors: str) -> bool:
        whole = self.spacing.whole
        if errors == "independent" or (np.diff(self.clock) == 0).any():
            return errors == "independent"
        if errors == "car1" or not len(self.clock):
            return True
        # The ARMA filter walks through every step of a gap.
        return whole is not None and (errors == "ar1" or np.ptp(whole) <= 100 * len(whole) + 1e5)

    def times(self, errors: str) -> Array:
        whole = self.spacing.whole
        if (np.diff(self.clock) == 0).any():  # which only independent errors allow
            return np.arange(len(self.clock), dtype=float)
        return self.spacing.exact if errors == "car1" or whole is None else whole

    def fit(
        self,
        errors: str,
        *,
        reml: bool | None = None,
        without: str = "",
        theta: Array | None = None,
    ) -> GlsFit:
        if not self.allows(errors):
            raise InputError(
                f"{model_name(errors)} errors need even steps, and the times are uneven or mostly "
                "gaps. Use `errors: car1`, or interpolate with `step`."
            )
        terms = [term for term in self.settings.terms if term != without]
        fit = gls(
            self.frame.x[:, [self.settings.terms.index(term) for term in terms]],
            self.frame.y,
            order_of(errors),
            times=self.times(errors),
            weights=self.frame.weights,
            reml=self.settings.criterion == "reml" if reml is None else reml,
            names=terms,
            theta=theta,
        )
        if theta is None and np.isnan(fit.sigma):
            raise InputError(
                f"the predictors give '{self.settings.response}' exactly, which leaves no errors "
                "to model. Check that it was not computed from them."
            )
        return fit

    def trouble(self, fit: GlsFit) -> str:
        """Say if the optimum was not reached or lies on the boundary."""
        p, _, continuous = fit.order
        if not fit.converged:
            return "not converged"
        shortest = np.diff(self.spacing.exact).min()
        if continuous and fit.error_parameters[0] ** shortest < 1e-3:
            return "boundary: no correlation"
        if (np.abs(fit.theta) >= 0.99 * BOUND * (1 + continuous)).any():
            return "boundary: unit root"
        return "boundary: unit MA root" if (np.abs(np.tanh(fit.theta[p:])) > 0.999).any() else ""
