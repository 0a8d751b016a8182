"""Each method as one function, from pandas or xarray objects to a typed result.

Keywords are the config's settings, with the same defaults: see docs/config.md.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

import pandas as pd
import xarray as xr

from climreg.ensemble.forward import EnsembleResult, check_ensemble
from climreg.errors import InputError
from climreg.fingerprint.attribute import AttributionResult, attribute
from climreg.fingerprint.patterns import gather
from climreg.fingerprint.perfect import perfect_model
from climreg.gls.grid import GridResult, fit_grid
from climreg.gls.prediction import predict
from climreg.gls.series import GlsResult, fit_series
from climreg.ingest.evidence import from_tables
from climreg.ingest.observations import reduce_observations
from climreg.ingest.pairs import select_pairs
from climreg.ingest.postprocessor import load_model
from climreg.ingest.proxies import read_proxies
from climreg.ingest.runs import reduce_runs
from climreg.ingest.series import select_covariates, select_new_rows, select_series
from climreg.ingest.temperature import read_temperature, usable_cells
from climreg.io.fields import read_yearly_field
from climreg.io.netcdf import CF_ATTRIBUTES
from climreg.io.tables import Table
from climreg.quantile.model import Postprocessor
from climreg.quantile.postprocess import ForecastResult, TrainingResult, apply_model, train
from climreg.quantile.series import QuantileResult, fit_quantiles, predict_quantiles
from climreg.quantile.verification import VerificationResult, verify
from climreg.reconstruction import reconstruct as stages
from climreg.reconstruction.reconstruct import ReconstructionResult
from climreg.reconstruction.screening import screen
from climreg.reconstruction.steps import assemble
from climreg.reconstruction.target import Target
from climreg.settings.base import Formatted, TableFormat
from climreg.settings.ensemble import Level, StatedError
from climreg.settings.fields import FieldReading, Season
from climreg.settings.fingerprint import Attribution, Grouping, ObservationInput, RunInput
from climreg.settings.gls import GlsModel, GridModel
from climreg.settings.quantile import PairColumns, QuantileModel, Testing, Thresholds, Training
from climreg.settings.reading import validated
from climreg.settings.reconstruction import Procedure, ProxyInput, TargetInput
from climreg.settings.series import Selection
from climreg.settings.simulation import Design
from climreg.simulation.run import run_cells
from climreg.simulation.study import SimulationResult, summarise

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
    "simulate",
    "train_postprocessor",
    "verify_postprocessor",
]

Record: TypeAlias = xr.DataArray | xr.Dataset | pd.DataFrame | pd.Series | Path | str


class _Gls(GlsModel, Selection): ...


class _Grid(GridModel, Season, FieldReading): ...


class _Quantile(Thresholds, QuantileModel, Selection): ...


class _Pairs(Testing, Training, PairColumns, Formatted): ...


class _Ensemble(Level, StatedError): ...


class _Reconstruction(Procedure, TargetInput, ProxyInput): ...


class _Fingerprint(Attribution, Grouping, RunInput, ObservationInput): ...


def _stored(record: Record, folder: str, name: str) -> str:
    """Write an object to a file, so that it passes the same readers and checks as in a config."""
    if isinstance(record, xr.DataArray | xr.Dataset):
        dataset = (
            record.to_dataset(name="values") if isinstance(record, xr.DataArray) else record
        ).copy()
        for variable in dataset.variables.values():
            variable.attrs = {
                key: variable.attrs[key] for key in CF_ATTRIBUTES if variable.attrs.get(key)
            }
        dataset.drop_attrs(deep=False).to_netcdf(path := Path(folder, f"{name}.nc"))
    elif isinstance(record, pd.DataFrame | pd.Series):
        Table.of(pd.DataFrame(record), TableFormat()).frame.to_csv(
            path := Path(folder, f"{name}.csv"), index=False
        )
    else:
        return str(record)
    return str(path)


def gls(data: pd.DataFrame, **settings: Any) -> GlsResult:
    """Fit a series by OLS and by GLS. Needs `response` and `predictors`."""
    given = validated(_Gls, settings)
    return fit_series(select_series(Table.of(data, given.format), given), given)


def gls_predict(data: pd.DataFrame, new: pd.DataFrame, **settings: Any) -> pd.DataFrame:
    """Predict the rows of `new`, with intervals, from a GLS fit to `data`."""
    given = validated(_Gls, settings)
    rows = select_new_rows(Table.of(new, given.format), given)
    return predict(select_series(Table.of(data, given.format), given), rows, given)


def gls_grid(
    field: xr.DataArray, covariates: pd.DataFrame | None = None, **settings: Any
) -> GridResult:
    """Fit every cell's yearly means on the year, or on `predictors` in `covariates`."""
    given = validated(_Grid, settings)
    with TemporaryDirectory() as folder:
        yearly = read_yearly_field([Path(_stored(field, folder, "field"))], None, given, given)
    if covariates is not None:
        covariates = select_covariates(
            Table.of(covariates, TableFormat(), "covariates"), None, given.predictors
        )
    return fit_grid(yearly, covariates, given)


def quantile(data: pd.DataFrame, *, seed: int = 0, **settings: Any) -> QuantileResult:
    """Fit quantile regressions. Needs `response` and `predictors`."""
    given = validated(_Quantile, settings)
    return fit_quantiles(select_series(Table.of(data, given.format), given), given, seed)


def quantile_predict(data: pd.DataFrame, new: pd.DataFrame, **settings: Any) -> pd.DataFrame:
    """Give ordered, bounded quantiles for the rows of `new`, from a fit to `data`."""
    given = validated(_Quantile, settings)
    rows = select_new_rows(Table.of(new, given.format), given)
    return predict_quantiles(
        select_series(Table.of(data, given.format), given), rows, given, given.thresholds
    )


def train_postprocessor(archive: pd.DataFrame, **settings: Any) -> TrainingResult:
    """Fit each site and lead time. `result.model.model_dump_json()` is what `load_model` reads."""
    given = validated(_Pairs, settings)
    pairs, set_aside = select_pairs(Table.of(archive, given.format), given)
    return train(
        pairs,
        set_aside,
        PairColumns.part_of(dict(given)),
        given.format,
        Training.part_of(dict(given)),
    )


def verify_postprocessor(archive: pd.DataFrame, **settings: Any) -> VerificationResult:
    """Train on the earlier forecasts, and score on the later ones."""
    given = validated(_Pairs, settings)
    return verify(select_pairs(Table.of(archive, given.format), given)[0], given, given)


def postprocess(
    model: Postprocessor, new: pd.DataFrame, thresholds: Sequence[float] = (), **table_format: Any
) -> ForecastResult:
    """Apply a trained model to new forecasts. Keywords are those of `format`."""
    form = model.format_for(validated(TableFormat, table_format))
    pairs, _ = select_pairs(Table.of(new, form), model.columns, observed=False)
    return apply_model(model, pairs, list(thresholds))


def ensemble(
    members: pd.DataFrame, observations: pd.DataFrame, *, seed: int = 0, **settings: Any
) -> EnsembleResult:
    """Check members (a row each) against observations (rows of quantity, value and sd)."""
    given, form = validated(_Ensemble, settings), TableFormat()
    found = from_tables(
        Table.of(members, form, "members"), Table.of(observations, form, "observations"), given
    )
    return check_ensemble(found.members, found.observations, found.cases, given.confidence, seed)


def reconstruct(
    proxies: Record, temperature: Record, *, seed: int = 0, **settings: Any
) -> ReconstructionResult:
    """Reconstruct a field or an index. Needs `calibration` and `verification`."""
    with TemporaryDirectory() as folder:
        files = {
            "proxies": _stored(proxies, folder, "proxies"),
            "temperature": _stored(temperature, folder, "temperature"),
        }
        given = validated(_Reconstruction, settings | files)
        table, sites = read_proxies(given)
        cells = usable_cells(read_temperature(given), given)
    sites = screen(table, sites, given)
    return stages.reconstruct(
        assemble(table, sites, given, seed)[0], Target.of(cells, given), cells, sites, given
    )


def fingerprint(
    observations: Record,
    signals: Mapping[str, Sequence[Record]],
    control: Sequence[Record] = (),
    *,
    seed: int = 0,
    **settings: Any,
) -> AttributionResult:
    """Estimate scaling factors from each experiment's runs. Needs `period`."""
    with TemporaryDirectory() as folder:

        def stored(runs: Sequence[Record], name: str) -> list[str]:
            return [_stored(run, folder, f"{name}, run {i + 1}") for i, run in enumerate(runs)]

        files = {
            "observations": _stored(observations, folder, "observations"),
            "signals": {
                name: stored(runs, f"signal {i + 1}")
                for i, (name, runs) in enumerate(signals.items())
            },
            "control": stored(control, "control") or None,
        }
        given = validated(_Fingerprint, settings | files)
        reduced = reduce_observations(given)
        runs = [
            reduce_runs(job.runs, job.models, job.signal, reduced, given)
            for job in given.run_jobs.values()
        ]
    patterns = gather(reduced, runs, given)
    return attribute(patterns, perfect_model(patterns, given, seed + 1), given, seed)


def simulate(*, seed: int = 0, **settings: Any) -> SimulationResult:
    """Run a Monte Carlo study. Any setting of the design may be a list."""
    design = validated(Design, settings)
    return summarise(run_cells(design, seed), design)
