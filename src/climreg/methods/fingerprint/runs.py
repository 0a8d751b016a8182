"""Reduce forced and control runs exactly as the observations were."""

from collections.abc import Sequence

import numpy as np
import xarray as xr

from climreg.arrays import Array
from climreg.errors import InputError, about
from climreg.fields.grid import Grid
from climreg.fields.means import mean_present
from climreg.io.conversion import conversion
from climreg.methods.fingerprint.records import Record, open_records
from climreg.methods.fingerprint.reduction import Operator
from climreg.methods.fingerprint.settings import RunInput, RunReduction

LEAST_COVER = 0.9  # of the observed area, that a run must have values for


def _segments(record: Record, operator: Operator, settings: RunInput) -> Array:
    """Cut a control run into segments, less the linear drift of the whole run."""
    wraps = bool(settings.season and settings.season[0] > settings.season[-1])
    first, last = record.years[0] + wraps, record.years[1]
    if last - first + 1 < settings.length:
        return np.empty((0, settings.length // settings.block, len(operator.regions)))
    segments, drift, squares = [], 0.0, 0.0
    for start in range(first, last + 1, settings.length):
        years = np.arange(start, min(start + settings.length, last + 1))
        values, days = record.read((years[0], years[-1]), 0)
        if len(values) != len(years):
            raise InputError("a control needs yearly or monthly steps.")
        times = years - (first + last) / 2
        for time, year, lengths in zip(times, values, days):
            drift, squares = drift + time * mean_present(year, lengths), squares + time**2
        if len(years) == settings.length:
            segments.append(operator.means(operator.anomalies(values, days))[0])
            shape = values.shape
        del values
    # The operator is linear, so the drift can be taken out after the one pass through the run.
    ramp = (
        np.arange(settings.length, dtype="f4")[:, None, None]
        * np.ones((1, shape[1], 1), "f4")
        * (drift / squares)
    )
    return np.array(segments) - operator.means(operator.anomalies(ramp, np.ones(shape[:2])))[0]


def _opened(sources: Sequence[str], observations: xr.Dataset, settings: RunInput) -> list[Record]:
    """Open runs on the observations' cells, if they can be compared with them."""
    grid = Grid(*(observations[name].values for name in ("lat", "lon", "lat_bounds", "lon_bounds")))

    def grid_for(own: Grid) -> Grid:
        target = grid if observations.gridded else Grid.rectilinear(np.zeros(1), np.zeros(1))
        if (own.size > 1 and target.is_site) or (own.size == 1 and target.size > 1):
            raise InputError(
                "of it and the observations, one is a single series and one a grid. Reduce both"
                " alike."
            )
        return target

    record, *_ = records = open_records(sources, settings, settings, grid_for, observed=False)
    with about(record.name):
        if (record.grid.size if record.grid else len(record.columns)) != observations.sizes["cell"]:
            raise InputError(
                "it does not have the observations' regions. Give grids for both, or tables of"
                " the same columns."
            )
    return records


def _require_cover(lacking: Array | np.bool_, observations: xr.Dataset, settings: RunInput) -> None:
    if (lacking := lacking & np.isfinite(observations.means.values)).any():
        block, region = np.argwhere(lacking)[0]
        raise InputError(
            f"it lacks values where region '{observations.region.values[region]}' is observed, in"
            f" the block from {settings.period[0] + block * settings.block}. Choose regions that"
            " it covers."
        )


def reduce_runs(observations: xr.Dataset, settings: RunReduction) -> xr.Dataset:
    """Reduce forced runs or, without a signal, control runs, to (sample, block, region)."""
    operator = Operator.from_dataset(observations, settings)
    samples, maps, names, models = [], [], [], []
    units = observations.quantity_units
    every = zip(settings.runs, settings.models)
    for record, own in (
        (r, m) for files, m in every for r in _opened(files, observations, settings)
    ):
        units = units or record.units.replace("degC", "K")  # only changes are compared
        with about(record.name):
            factor = conversion(record.units.replace("degC", "K"), units)[0]
            if settings.signal is None:
                found = _segments(record, operator, settings)
                lacking = np.isnan(found).any(axis=0)
            else:
                anomalies = operator.anomalies(*record.read(settings.period, settings.spare_years))
                means, cover = operator.means(anomalies)
                found = means[None]
                lacking = np.isnan(means) | (cover < LEAST_COVER * observations.cover.values)
                maps.append(factor * operator.trend_map(anomalies))
            _require_cover(lacking, observations, settings)
        samples.append(factor * found)
        names += [record.name] * len(found)
        models += [record.model or own] * len(found)
    variables: dict[str, tuple] = {
        "means": (("sample", "block", "region"), np.concatenate(samples))
    }
    variables |= {"trend": (("sample", "cell"), np.array(maps))} if maps else {}
    labels = {"file": ("sample", np.array(names, str)), "model": ("sample", np.array(models, str))}
    attributes = {
        "signal": settings.signal or "",
        "control": int(settings.signal is None),
        "quantity_units": units,
    }
    return xr.Dataset(variables, labels, attributes)
