"""Gather the reduced observations, signals and noise into one labelled data set."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
import xarray as xr
from scipy.linalg import helmert

from climreg.arrays import Array
from climreg.errors import about, listed
from climreg.io.conversion import conversion
from climreg.methods.fingerprint.settings import Blocks

GRID = ("block", "region")


def labelled_patterns(
    observed: Array, control: Array, area: Array, blocks: Blocks, **signals: Any
) -> xr.Dataset:
    starts = np.arange(blocks.period[0], blocks.period[1] + 1, blocks.block)
    variables = {
        "observed": (GRID, observed),
        "control": (("segment", *GRID), control),
        "area": ("region", area / area.sum()),
    }
    return xr.Dataset(variables | signals, {"block": starts}, {"block_years": blocks.block})


def _mean(runs: xr.Dataset, name: str) -> tuple[Array, float]:
    """Average with equal weight for each model, and return the equivalent ensemble size."""
    models = pd.Series(runs.model.values)
    weights = 1 / models.map(models.value_counts()).to_numpy() / models.nunique()
    return np.tensordot(weights, runs[name].values, 1), 1 / np.sum(weights**2)


def _in_units(part: xr.Dataset, units: str) -> xr.Dataset:
    """Convert reduced runs. Where the observations have no unit, the first run's is used."""
    with about(listed(part.file.values[:1])):
        factor = conversion(part.quantity_units, units)[0]
    return (part * factor).assign_attrs(part.attrs)


def _ensemble_means(ensembles: Sequence[xr.Dataset]) -> dict[str, Any]:
    """Average each experiment's runs, and its two halves for use as instruments."""
    means, sizes = zip(*(_mean(runs, "means") for runs in ensembles))
    signals: dict[str, Any] = {
        "mean": (("signal", *GRID), np.array(means)),
        "size": ("signal", np.array(sizes)),
    }
    signals["trend"] = (
        ("signal", "cell"),
        np.array([_mean(runs, "trend")[0] for runs in ensembles]),
    )
    if all(runs.sizes["sample"] > 1 for runs in ensembles):
        halves = [[runs.isel(sample=slice(h, None, 2)) for runs in ensembles] for h in (0, 1)]
        for key, dims, name, part in [
            ("half_mean", GRID, "means", 0),
            ("half_size", (), "means", 1),
            ("half_trend", ("cell",), "trend", 0),
        ]:
            signals[key] = (
                ("half", "signal", *dims),
                np.array([[_mean(r, name)[part] for r in half] for half in halves]),
            )
    return signals


def _shared_models(ensembles: Sequence[xr.Dataset]) -> tuple[list[str], list[str]]:
    """Return the models that have every experiment, and the rest.

    One model's experiment less another's would count their difference as a forcing. Runs that name
    no model, or experiments that share none, cannot be matched.
    """
    each = [set(runs.model.values.tolist()) for runs in ensembles]
    shared = set.intersection(*each)
    return sorted(shared), sorted(set.union(*each) - shared) if shared else []


def _describe(shared: list[str], partial: list[str]) -> str:
    if not shared:
        return "The experiments have no model in common, so the signals also differ by model."
    if shared == [""]:
        text = (
            "The runs name no model, so they are taken as runs of one. `model_pattern` can name"
            " them."
        )
    else:
        text = (
            f"The signals come from {len(shared)} model{'s' * (len(shared) > 1)}:"
            f" {listed(shared, 20)}."
        )
    left = listed((name or "runs that name no model" for name in partial), 20)
    return text + f" Left out, for lack of an experiment: {left}." * bool(partial)


def gather(observations: xr.Dataset, reduced: Sequence[xr.Dataset], blocks: Blocks) -> xr.Dataset:
    """Put together the observations, each experiment's means, and the segments of noise."""
    units = next(filter(None, (part.quantity_units for part in [observations, *reduced])), "")
    reduced = [_in_units(part, units) for part in reduced]
    names = list(dict.fromkeys(part.signal for part in reduced if not part.control))
    ensembles = [
        xr.concat([p for p in reduced if not p.control and p.signal == name], "sample")
        for name in names
    ]
    shared, partial = _shared_models(ensembles)
    ensembles = [runs.isel(sample=~np.isin(runs.model.values, partial)) for runs in ensembles]
    controls = [part.means.values for part in reduced if part.control]
    signals = _ensemble_means(ensembles)
    models = [
        {
            name: runs.means.values[runs.model.values == name]
            for name in dict.fromkeys(runs.model.values)
        }
        for runs in ensembles
    ]
    if not controls:  # differences between runs of one model hold noise alone
        controls = [
            np.tensordot(helmert(len(own)), own, 1) for each in models for own in each.values()
        ]
    if shared:
        means = [[each[name].mean(axis=0) for name in shared] for each in models]
        signals["model_mean"] = (("signal", "model", *GRID), np.array(means))
        signals["model_runs"] = (
            ("signal", "model"),
            [[len(each[name]) for name in shared] for each in models],
        )
    # A region counts by the part of it that is observed.
    area = (observations.region_area.sum("cell") * observations.cover.mean("block")).values
    patterns = labelled_patterns(
        observations.means.values, np.concatenate(controls), area, blocks, **signals
    )
    patterns = patterns.assign(
        observed_trend=observations.trend, cell_area=observations.region_area.sum("region")
    )
    coordinates = {
        "signal": names,
        "region": observations.region.values,
        "lat": observations.lat,
        "lon": observations.lon,
    }
    return patterns.assign_coords(coordinates).assign_attrs(
        gridded=observations.gridded, quantity_units=units, models=_describe(shared, partial)
    )
