"""Read proxies from tables and archives into one table of years."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from climreg import limits
from climreg.errors import InputError, about
from climreg.io import tucson
from climreg.io.archives import read_lipd, read_noaa
from climreg.io.fetch import locate, locate_one
from climreg.io.layout import plain
from climreg.io.tables import read_table
from climreg.io.text import read_text
from climreg.io.yearly import TIME_NAMES, by_year, calendar_times, time_column, value_columns
from climreg.methods.reconstruction.settings import ProxyInput, Sites
from climreg.settings.fields import Season
from climreg.settings.proxies import ProxyFile
from climreg.sources import Held, Readable

NOT_PROXIES = re.compile(r"(depth|age|year|yr)($|[^a-z]|ad|ce|bp|top|bot)|column 1$", re.IGNORECASE)


def _read_file(
    path: Readable, entry: ProxyFile, season: Season
) -> tuple[pd.DataFrame, dict[str, float]]:
    suffix, archive = path.suffix.lower(), True
    place: dict[str, float] = {}
    wanted = [entry.time] if entry.time else TIME_NAMES
    if isinstance(path, Held):
        table, archive = read_table(path, entry.format, wanted), False
    elif suffix == ".crn":
        return tucson.read_chronology(read_text(path)).to_frame(path.stem), {}
    elif suffix == ".rwl":
        return tucson.chronology(tucson.read_ring_widths(read_text(path))).to_frame(path.stem), {}
    elif suffix == ".lpd":
        table, entry, place = read_lipd(path, entry)
    elif suffix == ".txt" and re.search(r"^#\s*Data line", text := read_text(path), re.MULTILINE):
        table, place = read_noaa(path, text, entry)
    else:
        table, archive = read_table(path, entry.format, wanted), False
    time = time_column(table, entry.time)
    if len(set(table.columns)) < len(table.columns):
        table.column(next(name for name in table.columns if table.columns.count(name) > 1))
    names = value_columns(table, time, entry.columns)
    if entry.columns == ["*"]:
        names = [name for name in names if not NOT_PROXIES.match(name) and not table.is_words(name)]
    if not names:
        raise InputError("it has no column of proxy values. Check `columns`.")
    times = calendar_times(table, time, entry.before_present)
    values = by_year(table.matrix(names), times, season, replicates=archive)
    return (values.add_prefix(f"{path.stem} ") if archive or entry.step else values), place


def _with_sites(sites: pd.DataFrame, source: Sites) -> pd.DataFrame:
    table = read_table(
        locate_one(source.data), source.format, [source.name, source.lat, source.lon]
    )
    names = table.text(source.name)
    for old, new in source.rename.items():
        names = names.str.replace(old, new)
    given = pd.DataFrame({"lat": table.numbers(source.lat), "lon": table.numbers(source.lon)})
    given = given.assign(group=table.text(source.group)) if source.group else given
    given = given.set_axis(names.map(plain))
    if given.index.has_duplicates:
        repeated = names[given.index.duplicated()].iloc[0]
        raise InputError(f"{table.source}: proxy '{repeated}' has two rows. Remove one.")
    return (
        given.reindex(sites.proxy.map(plain))
        .set_axis(sites.index)
        .combine_first(sites)[sites.columns]
    )


def _filled(values: pd.Series, longest: int) -> pd.Series:
    gap = values.isna().groupby(values.notna().cumsum()).transform("sum")
    return values.interpolate(limit_area="inside").where(values.notna() | (gap <= longest))


def read_proxy_files(
    files: Sequence[ProxyFile], season: Season
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return a table with a row for every year, and one with a row for every proxy."""
    tables, rows = [], []
    for entry in files:
        for path in locate(entry.data):
            with about(path):
                values, place = _read_file(path, entry, season)
                if entry.expect not in (None, values.shape[1]):
                    raise InputError(
                        f"it has {values.shape[1]} proxies, not the {entry.expect} expected."
                    )
            tables.append(values)
            rows += [
                {"proxy": name, "file": path.name, "step": entry.step, **place} for name in values
            ]
    sites = pd.DataFrame(rows, columns=["proxy", "file", "step", "lat", "lon", "group"])
    if (twice := sites[sites.proxy.duplicated(keep=False)]).size:
        raise InputError(
            f"proxy '{twice.proxy.iloc[0]}' is in {' and '.join(twice.file[:2])}. Rename one."
        )
    first = min(t.index.min() for t in tables)
    last = max(t.index.max() for t in tables)
    remedy = "Check the time columns, or leave out the oldest rows."
    limits.require_within(
        (last - first) * len(sites), limits.FIELD_VALUES, "years x proxies", remedy
    )
    years = pd.Index(np.arange(first, last + 1), name="year")
    return pd.concat([table.reindex(years) for table in tables], axis=1), sites


def read_proxies(settings: ProxyInput) -> dict[str, pd.DataFrame]:
    values, sites = read_proxy_files(settings.proxies, settings)
    before = values.count().to_numpy()
    if settings.interpolate:
        values = values.apply(_filled, longest=settings.interpolate)
    sites["years_filled"] = values.count().to_numpy() - before
    sites = _with_sites(sites, settings.sites) if settings.sites else sites
    return {"proxies": values.copy().reset_index(), "sites": sites}
