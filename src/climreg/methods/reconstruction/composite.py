"""The default reconstruction: every record in one calibrated composite, with an ensemble."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import xarray as xr

from climreg.arrays import Array
from climreg.errors import InputError
from climreg.methods.reconstruction import verdict
from climreg.methods.reconstruction.compositing import (
    Composite,
    made_yearly,
    spacings,
    standardised,
)
from climreg.methods.reconstruction.patterns import nearest_cells, scaled_field
from climreg.methods.reconstruction.settings import Compositing
from climreg.methods.reconstruction.signs import correlation, infer_signs
from climreg.methods.reconstruction.verification import Network, verify
from climreg.result import ESTIMATES, Result, statistics_table

LEAST_RECORDS = 3  # in a year that is reconstructed
LEAST_VALUES = 3  # in a record
SMOOTHING = 30


@dataclass(frozen=True, kw_only=True, repr=False)
class CompositeResult(Result):
    skill: pd.DataFrame
    reconstruction: pd.DataFrame
    estimates: pd.DataFrame
    records: pd.DataFrame
    statistics: pd.DataFrame
    ensemble: xr.Dataset
    field: xr.Dataset


def _records(table: pd.DataFrame, sites: pd.DataFrame) -> pd.DataFrame:
    known = table.notna()
    usable = ((table.count() >= LEAST_VALUES) & (table.std() > 0)).to_numpy()
    if not usable.any():
        raise InputError(f"no proxy has {LEAST_VALUES} values that differ. Check the files.")
    return sites[["proxy", "lat", "lon", "group", "sign"]].assign(
        sign_from=np.where(sites.sign.isna(), "inferred", "given"),
        first=known.idxmax().to_numpy(),
        last=known[::-1].idxmax().to_numpy(),
        spacing=spacings(table.to_numpy(float)),
        used=usable,
        remark=np.where(usable, "", "It has too few values, or is constant."),
    )


def _curve(years: Array, estimate: Array, members: Array, level: float) -> pd.DataFrame:
    """Members are smoothed before their quantiles are taken, since errors partly average out."""
    table, ends = (
        pd.DataFrame({"year": years, "estimate": estimate}),
        [(1 - level) / 2, (1 + level) / 2],
    )
    table["lower"], table["upper"] = np.quantile(members, ends, axis=1)
    smooth = (
        pd.DataFrame(np.column_stack([estimate, members]))
        .rolling(SMOOTHING, center=True)
        .mean()
        .to_numpy()
    )
    table["smooth"] = smooth[:, 0]
    table["smooth_lower"], table["smooth_upper"] = np.quantile(smooth[:, 1:], ends, axis=1)
    return table


def _compared(curve: pd.DataFrame, published: pd.DataFrame, first: int) -> dict[str, float]:
    """Compare the years before the instruments, which both curves were not fitted to."""
    both = curve.set_index("year")[["estimate"]].join(published.set_index("year").published)
    if len(early := both.loc[: first - 1].dropna().index) < 2 * SMOOTHING:
        return {}
    smooth = both.rolling(31, center=True).mean().loc[early]
    return {
        "correlation with the published curve": both.loc[early].corr().iloc[0, 1],
        "correlation of their 31-year means": smooth.corr().iloc[0, 1],
        "mean difference from the published curve": (both.estimate - both.published)[early].mean(),
        "spread of 31-year means over the published": smooth.estimate.std()
        / smooth.published.std(),
    }


def _network(
    table: pd.DataFrame, records: pd.DataFrame, instruments: xr.Dataset, settings: Compositing
) -> tuple[Network, Array]:
    values, known = standardised(table.to_numpy(float)), records.sign.to_numpy(float)
    signs, target = infer_signs(values, known), instruments["mean"].reindex(year=table.index).values
    values = made_yearly(values * signs)
    network = Network(
        table.index.to_numpy(),
        values,
        target,
        target[:, None],
        bool(np.isfinite(known).any()),
        settings,
    )
    if settings.screening:
        local = nearest_cells(instruments.field, records, table.index[network.periods()[0]])
        network = replace(
            network, local=np.where(local.isna().all(), target[:, None], local.reindex(table.index))
        )
    return network, signs


def _field(
    network: Network, field: xr.DataArray, curve: pd.DataFrame, held: list[Array]
) -> tuple[xr.Dataset, float]:
    (rows, pairs), start = network.periods(), int(np.searchsorted(network.years, field.year[0]))
    tests = [
        (fitted - start, out - start, mean[start:]) for (fitted, out), mean in zip(pairs, held)
    ]
    field, estimate = field.reindex(year=network.years[start:]), curve.set_index("year").estimate
    return scaled_field(field, network.target[start:], estimate, rows - start, tests)


def _outcomes(
    records: pd.DataFrame, network: Network, signs: Array, weights: Array, composite: Composite
) -> pd.DataFrame:
    """Add each usable record's sign, its correlation with the composite, and its screening."""
    turn, usable, records = np.sign(weights.sum()), records.index[records.used], records.copy()
    records.loc[usable, "sign"] = signs * turn
    others = composite.raw[:, None] * composite.counts[:, None] - network.values * weights
    others /= np.maximum(composite.counts[:, None] - np.abs(weights), 1)
    records.loc[usable, "correlation"] = turn * correlation(network.values, others)[0]
    records.loc[usable[weights == 0], ["used", "remark"]] = False, "It fails screening."
    return records


def _fitted(
    network: Network, composite: Composite, rows: Array, rng: np.random.Generator
) -> tuple[pd.DataFrame, pd.DataFrame, Array]:
    """Return the curve, its verification, and its ensemble."""
    enough = np.flatnonzero(composite.counts >= min(LEAST_RECORDS, composite.counts.max()))
    shown, target = np.arange(enough[0], enough[-1] + 1), network.target
    blank = np.where(composite.counts[shown] > 0, 0, np.nan)
    estimate = composite.estimate(target, rows)[shown] + blank
    members = composite.ensemble(target, rows, rng)[shown] + blank[:, None]
    skill = verify(network, shown, rng)
    curve = _curve(network.years[shown], estimate, members, network.settings.confidence)
    verified = np.repeat(skill.passes.to_numpy(bool), skill["last"] - skill.step + 1)
    counts = composite.counts[shown].astype(int)
    return curve.assign(observed=target[shown], records=counts, verified=verified), skill, members


def reconstruct_composite(
    proxies: pd.DataFrame,
    sites: pd.DataFrame,
    instruments: xr.Dataset,
    published: pd.DataFrame,
    settings: Compositing,
    seed: int,
) -> CompositeResult:
    """Composite and scale (Jones et al. 1998), with the composite's own noise allowed for."""
    table, rng = proxies.set_index("year"), np.random.default_rng(seed)
    records = _records(table, sites)
    usable = records.used.to_numpy()
    network, signs = _network(table.loc[:, usable], records[usable], instruments, settings)
    if not (weights := network.weights(rows := network.periods()[0])).any():
        raise InputError("no proxy passes `screening`. Raise it, or leave it out.")
    kept = network.values[:, weights != 0] * weights[weights != 0]
    composite = Composite.of(kept, settings.replicates, rng)
    rows = rows[composite.counts[rows] > 0]
    curve, skill, members = _fitted(network, composite, rows, rng)
    records = _outcomes(records, network, signs, weights, composite)
    held = network.held_out(np.ones(len(signs), bool), rng)
    field, pooled = _field(network, instruments.field, curve, held)
    scale, used = float(composite.scale(network.target, rows)), records[records.used]
    cold = curve.set_index("year").estimate.reindex(range(1450, 1851))
    statistics = {
        "records used": len(used),
        "first year of calibration": network.years[rows[0]],
        "last year of calibration": network.years[rows[-1]],
        "scale": scale,
        **{f"verification {name}": value for name, value in network.scores(held).items()},
        **({"verification re of the field": pooled} if field.re.size > 1 else {}),
        **({"mean of 1450-1850": cold.mean()} if cold.notna().all() else {}),
        **_compared(curve, published, network.years[np.isfinite(network.target)][0]),
    }
    shares = {
        "estimator": "composite",
        "term": used.proxy,
        "estimate": used.sign * scale / len(used),
    }
    ensemble = ("year", "member"), members.astype("f4"), instruments.field.attrs
    return CompositeResult(
        finding=verdict.describe(curve, records, statistics, published, settings),
        skill=skill,
        reconstruction=curve,
        estimates=pd.DataFrame(shares).reindex(columns=ESTIMATES),
        records=records,
        statistics=statistics_table(statistics),
        ensemble=xr.Dataset({"temperature": ensemble}, {"year": curve.year.to_numpy()}),
        field=field,
    )
