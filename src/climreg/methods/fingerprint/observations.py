"""Reduce an attribution's observations to regional block means."""

from dataclasses import replace

import numpy as np
import xarray as xr

from climreg.errors import InputError, about, listed
from climreg.fields.grid import Grid
from climreg.methods.fingerprint.records import Record, open_records
from climreg.methods.fingerprint.reduction import Operator
from climreg.methods.fingerprint.regions import region_areas
from climreg.methods.fingerprint.settings import ObservationInput

MOST_CELLS = 20_000


def _opened(settings: ObservationInput) -> Record:
    def grid_for(own: Grid) -> Grid:
        suitable = not own.curvilinear and own.size <= MOST_CELLS and not settings.resolution
        return own if suitable else Grid.regular(settings.resolution or 2.5)

    try:
        return open_records(settings.observations, settings.observed, settings, grid_for, True)[0]
    except InputError as error:
        advice = "Any setting for reading the observations goes under `observed`."
        raise InputError(f"{error} {advice}") from error


def reduce_observations(settings: ObservationInput) -> xr.Dataset:
    """Reduce the observations, and keep their gaps and the regions for use on every run."""
    record = _opened(settings)
    with about(record.name):
        values, days = record.read(settings.period, 0)
        if settings.block % (step := settings.length // len(values)):
            raise InputError(f"it has {step}-year steps. Make `block_years` a multiple of that.")
        if record.grid:
            areas = region_areas(record.grid, settings)
        elif settings.regions != "global" or settings.boxes:
            raise InputError(
                "a table has no map to take regions from. List a column for each in `variable`."
            )
        else:
            areas = dict(zip(record.columns, np.eye(len(record.columns))))
        operator = Operator(np.isfinite(values), np.array(list(areas.values())), settings)
        anomalies = operator.anomalies(values, days)
        if settings.complete_cells:
            complete = np.isfinite(operator.blocks(anomalies)).all(axis=0)
            operator = replace(operator, observed=operator.observed & complete)
            anomalies[:, ~complete] = np.nan
        means, cover = operator.means(anomalies)
        keep = np.isfinite(means).sum(axis=0) >= 2
        if not keep.any() or not (keep.all() or settings.boxes):
            empty = listed(name for name, kept in zip(areas, keep) if not kept)
            raise InputError(
                f"it has too few values in region {empty}. Change `regions` or `period`, or lower"
                " `min_area`."
            )
    grid = record.grid or Grid.regular(180)
    variables = {
        "means": (("block", "region"), means[:, keep]),
        "cover": (("block", "region"), cover[:, keep]),
        "observed": (("step", "month", "cell"), operator.observed),
        "region_area": (("region", "cell"), operator.regions[keep]),
        "trend": ("cell", operator.trend_map(anomalies)),
        "lat_bounds": (("lat", "bound"), grid.lat_bounds),
        "lon_bounds": (("lon", "bound"), grid.lon_bounds),
    }
    coordinates = {"region": np.array(list(areas))[keep], "lat": grid.lat, "lon": grid.lon}
    units = record.units.replace("degC", "K")  # only changes are compared
    return xr.Dataset(
        variables, coordinates, {"quantity_units": units, "gridded": int(bool(record.grid))}
    )
