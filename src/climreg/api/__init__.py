"""Each method as one function, from data frames, xarray objects or paths to a result.

Keywords are the config's settings, and the numbers are the workflow's: see docs/library.md.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

import pandas as pd

from climreg.api import keywords
from climreg.api.documentation import documented
from climreg.computation import Computation
from climreg.config import check_labels, load_config
from climreg.errors import InputError, about
from climreg.pipelines import form_for, forms
from climreg.settings.base import TableFormat
from climreg.settings.reading import validated
from climreg.sources import Held, Record, as_setting

if TYPE_CHECKING:  # a method's code is loaded when it is first used
    from climreg.methods.ensemble.forward import EnsembleResult
    from climreg.methods.fingerprint.attribute import AttributionResult
    from climreg.methods.gls.grid import GridResult
    from climreg.methods.gls.series import GlsResult
    from climreg.methods.quantile.application import ForecastResult
    from climreg.methods.quantile.model import Postprocessor
    from climreg.methods.quantile.postprocess import TrainingResult
    from climreg.methods.quantile.series import QuantileResult
    from climreg.methods.quantile.verification import VerificationResult
    from climreg.methods.reconstruction.composite import CompositeResult
    from climreg.methods.simulation.summary import SimulationResult
    from climreg.result import Result

__all__ = [
    "InputError",
    "ensemble",
    "fingerprint",
    "gls",
    "gls_grid",
    "gls_predict",
    "load_model",
    "postprocess",
    "quantile",
    "quantile_predict",
    "reconstruct",
    "run",
    "simulate",
    "train_postprocessor",
    "verify_postprocessor",
]


def _analysis(
    method: str, settings: Mapping[str, Any], key: str = "", **records: Any
) -> Computation:
    """Check the settings as a config's are. `key` names a form, if they do not choose it."""
    given = {**settings, **{name: record for name, record in records.items() if record is not None}}
    name, seed = given.pop("name", method), given.pop("seed", 0)
    entry = {"method": method} | {name: as_setting(value, name) for name, value in given.items()}
    form = next(f for f in forms(method) if f.key == key) if key else form_for(method, entry)
    analysis = validated(form.settings, entry, Path())
    check_labels({name: analysis})
    return Computation(name, analysis, seed)


def run(config: Path | str | Sequence[Path | str], *, seed: int | None = None) -> dict[str, Result]:
    """Run every analysis of a config in memory, with the numbers that the workflow gives.

    Args:
        config: A config file, or several.
        seed: Replaces the config's seed.

    Returns:
        Each analysis's result, by name. Nothing is written under results/.

    Example:
        >>> results = api.run("my.yaml")
        >>> results["my-series"].plot()
    """
    paths = [config] if isinstance(config, Path | str) else config
    loaded = load_config([*map(Path, paths)], {} if seed is None else {"seed": seed})
    results = {}
    for name, analysis in loaded.analyses.items():
        with about(f"analysis '{name}'"):
            results[name] = Computation(name, analysis, loaded.seeds[name]).result()
    return results


@documented("gls", "Gls")
def gls(data: Record, **settings: Unpack[keywords.Gls]) -> GlsResult:
    """Fit a series by generalised least squares, which allows for correlated errors, and by OLS.

    Args:
        data: A table with a row for each time.

    Returns:
        The fit, with its `estimates` and diagnostics. `predict(new)` gives intervals for new rows.

    Example:
        >>> fit = api.gls(data, response="t", predictors=["co2"], time="year")
        >>> fit.estimates

    References:
        Pinheiro and Bates (2000), Mixed-Effects Models in S and S-PLUS, section 5.3.
    """
    return _analysis("gls", settings, data=data).result()


@documented("gls", "Gls", fields=False)
def gls_predict(data: Record, new: Record, **settings: Unpack[keywords.Gls]) -> pd.DataFrame:
    """Fit as `gls` does, and predict. To predict more than once, use `gls(...).predict`.

    Args:
        data: A table with a row for each time.
        new: The predictors to predict from, with their times if they are near the data.

    Returns:
        `new`, with the regression `mean` and the `prediction`, each with its interval.

    Example:
        >>> api.gls_predict(data, new, response="t", predictors=["co2"], time="year")

    References:
        Goldberger (1962), Best linear unbiased prediction in the generalized linear regression
        model.
    """
    return _analysis("gls", settings, data=data, predict=as_setting(new, "new")).output(
        "predictions"
    )


@documented("gls", "GlsGrid")
def gls_grid(
    field: Record, covariates: Record | None = None, **settings: Unpack[keywords.GlsGrid]
) -> GridResult:
    """Fit every cell's yearly means on the year, or on other predictors.

    Args:
        field: Values by time, latitude and longitude.
        covariates: A table of the predictors other than `year`.

    Returns:
        The `maps` of coefficients and their significance, and the fit to the area mean.

    Example:
        >>> api.gls_grid(field, period=(1951, 2000)).plot()

    References:
        Benjamini and Hochberg (1995), Controlling the false discovery rate.
    """
    records = {"data": as_setting(field, "field"), "covariates": covariates}
    return _analysis("gls", settings, "a NetCDF file", **records).result()


@documented("quantile", "Quantile")
def quantile(data: Record, **settings: Unpack[keywords.Quantile]) -> QuantileResult:
    """Fit quantiles of a response as linear functions of its predictors.

    Args:
        data: A table with a row for each case.

    Returns:
        The fit, with its `estimates` by quantile. `predict(new)` gives quantiles for new rows.

    Example:
        >>> fit = api.quantile(data, response="t", predictors=["co2"], quantiles=[0.1, 0.5, 0.9])
        >>> fit.plot()

    References:
        Koenker and Bassett (1978), Regression quantiles.
    """
    return _analysis("quantile", settings, data=data).result()


@documented("quantile", "Quantile", fields=False)
def quantile_predict(
    data: Record, new: Record, **settings: Unpack[keywords.Quantile]
) -> pd.DataFrame:
    """Fit as `quantile` does, and predict. To predict more than once, use `quantile(...).predict`.

    Args:
        data: A table with a row for each case.
        new: The predictors to predict from.

    Returns:
        `new`, with ordered quantiles, the probability of exceeding each threshold, and a status.

    Example:
        >>> api.quantile_predict(data, new, response="t", predictors=["co2"], thresholds=[3.8])

    References:
        Chernozhukov, Fernández-Val and Galichon (2010), Quantile and probability curves without
        crossing.
    """
    records: dict[str, Any] = {"data": data, "predict": as_setting(new, "new")}
    return _analysis("quantile", settings, **records).output("predictions")


@documented("quantile", "Postprocessing")
def train_postprocessor(
    archive: Record, **settings: Unpack[keywords.Postprocessing]
) -> TrainingResult:
    """Learn to turn forecasts into quantiles, for each site and lead time.

    Args:
        archive: Past forecasts with their observations.

    Returns:
        The `model`, whose `model_dump_json()` is what `load_model` reads.
        `predict(new)` applies it.

    Example:
        >>> trained = api.train_postprocessor(archive, forecast="flow", valid_time="day", lead=24)
        >>> trained.predict(archive.tail(3))

    References:
        Weerts, Winsemius and Verkade (2011), Estimation of predictive hydrological uncertainty
        using quantile regression.
    """
    data = as_setting(archive, "archive")
    return _analysis("quantile", settings, "forecast", data=data).result("training")


@documented("quantile", "Postprocessing")
def verify_postprocessor(
    archive: Record, **settings: Unpack[keywords.Postprocessing]
) -> VerificationResult:
    """Train a post-processor on the earlier forecasts, and score it on the later ones.

    Args:
        archive: Past forecasts with their observations.

    Returns:
        The `scores` of each site and lead time, against the raw forecast and other references.

    Example:
        >>> api.verify_postprocessor(archive, forecast="flow", valid_time="day", lead=24).scores

    References:
        Gneiting, Balabdaoui and Raftery (2007), Probabilistic forecasts, calibration and sharpness.
    """
    return _analysis("quantile", settings, "forecast", data=as_setting(archive, "archive")).result()


@documented("quantile", "ApplyModel")
def postprocess(
    model: Postprocessor | Path | str,
    new: Record,
    thresholds: Sequence[float] = (),
    **settings: Unpack[keywords.ApplyModel],
) -> ForecastResult:
    """Apply a trained post-processor to new forecasts.

    Args:
        model: A model from `train_postprocessor`, or the path of a saved one.
        new: Forecasts with the columns that it was trained on.
        thresholds: Give the probability of exceeding each.
        **settings: The keys of `format`, such as `missing`, may also be given by themselves.

    Returns:
        The `forecasts`: quantiles, probabilities and a status for each row. Also `traces`, and
        the `horizon`: the probability of passing a threshold at any lead time.

    Example:
        >>> trained = api.train_postprocessor(archive, forecast="flow", valid_time="day", lead=24)
        >>> api.postprocess(trained.model, archive.tail(3), thresholds=[30]).forecasts

    References:
        Weerts, Winsemius and Verkade (2011), Estimation of predictive hydrological uncertainty
        using quantile regression.
    """
    given: dict[str, Any] = dict(settings, thresholds=thresholds)
    form = {key: given.pop(key) for key in TableFormat.model_fields if key in given}
    given["format"] = {**given.get("format", {}), **form}
    source = model if isinstance(model, Path | str) else Held.of(model, "`model`")
    return _analysis("quantile", given, "model", model=source, data=as_setting(new, "new")).result()


def load_model(path: Path | str) -> Postprocessor:
    """Open a saved post-processor.

    Args:
        path: A model.json, from this release or an earlier one.

    Returns:
        The model, for `postprocess`.

    Example:
        >>> model = api.load_model("results/my-postprocessor/model.json")
    """
    from climreg.methods.quantile import saved

    return saved.load_model(path)


@documented("ensemble", "Ensemble", "EnergyBalance", "GaussianExample")
def ensemble(
    members: Record | Sequence[Record] | None = None,
    observations: Record | None = None,
    **settings: Unpack[keywords.Ensemble],
) -> EnsembleResult:
    """Ask whether an ensemble of models predicted the observations, allowing for their error.

    Args:
        members: A table with a row for each member or, with `quantities`, the members' series.
        observations: Rows of quantity, value and sd. Leave it out if `quantities` is given.

    Returns:
        The `checks` of each quantity, and the joint test in `statistics`.

    Example:
        >>> observed = pd.DataFrame({"quantity": ["warming"], "value": [0.9], "sd": [0.1]})
        >>> api.ensemble(members, observed).checks

    References:
        Annan (2011), How not to compare models to data again.
    """
    return _analysis("ensemble", settings, members=members, observations=observations).result()


@documented("reconstruction", "Composite", "Reconstruction", "NetworkStudy", "PseudoproxyStudy")
def reconstruct(
    proxies: Record | Sequence[Record] | Mapping[str, Any] | None = None,
    temperature: Record | None = None,
    **settings: Unpack[keywords.Composite],
) -> CompositeResult:
    """Reconstruct past temperature, as a mean or a field, from proxies.

    Args:
        proxies: A table with a column for each proxy, or files of proxy archives.
        temperature: The instrumental record, as a series or a field.

    Returns:
        The `reconstruction` by year, its `skill` on held-out years, and its diagnostics.
        The fields are those of the default; `estimator="mbh"` and its rivals have their own.

    Example:
        >>> fit = api.reconstruct(proxies, t)
        >>> fit.reconstruction

    References:
        Mann, Bradley and Hughes (1998), Global-scale temperature patterns and climate forcing over
        the past six centuries.
    """
    return _analysis("reconstruction", settings, proxies=proxies, temperature=temperature).result()


@documented("fingerprint", "Fingerprint", "PreparedFingerprint")
def fingerprint(
    observations: Record,
    signals: Mapping[str, Record | Sequence[Record]],
    control: Record | Sequence[Record] = (),
    **settings: Unpack[keywords.Fingerprint],
) -> AttributionResult:
    """Detect simulated signals in observations, and attribute the observed change to them.

    Args:
        observations: A field, or a table of means.
        signals: Each experiment's runs, by name.
        control: Unforced runs. Without any, noise comes from the spread of each experiment's runs.

    Returns:
        The scaling factors in `estimates`, and the attributable change in `warming`.

    Example:
        >>> api.fingerprint(t, {"ALL": runs}, [control], period=(1901, 2000), replicates=200).plot()

    References:
        Allen and Tett (1999), Checking for model consistency in optimal fingerprinting.
    """
    unforced = None if isinstance(control, list | tuple) and not control else control
    records: dict[str, Any] = {
        "observations": observations,
        "signals": signals,
        "control": unforced,
    }
    return _analysis("fingerprint", settings, **records).result()


@documented("simulation", "Simulation")
def simulate(**settings: Unpack[keywords.Simulation]) -> SimulationResult:
    """Compare estimators by Monte Carlo, where the signals carry noise.

    Args:
        **settings: Each one from `rows` to `omitted` may be a list, and every combination is run.

    Returns:
        An `overview` of each estimator, and its bias, spread and coverage in each of the `cells`.

    Example:
        >>> api.simulate(beta=[0, 1], signal_to_noise=[2, 5], replicates=500).cells

    References:
        McKitrick, On the choice of TLS versus OLS in climate signal detection regression.
    """
    return _analysis("simulation", settings).result()
