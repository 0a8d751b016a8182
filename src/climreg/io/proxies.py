"""Read proxies from tables and archives into one table of years."""

import io
import json
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from climreg import limits
from climreg.errors import InputError, about
from climreg.io import tucson
from climreg.io.fetch import locate, locate_one
from climreg.io.layout import plain, text_table
from climreg.io.tables import Table, read_table
from climreg.io.text import decode, open_archive, read_text
from climreg.io.yearly import TIME_NAMES, by_year, calendar_times, time_column, value_columns
from climreg.settings.fields import Season
from climreg.settings.reconstruction import ProxyFile, ProxyInput, Sites

NOT_PROXIES = re.compile(r"(depth|age|year|yr)($|[^a-z]|ad|ce|bp|top|bot)|column 1$", re.IGNORECASE)


def _lipd(path: Path, entry: ProxyFile) -> tuple[Table, ProxyFile, dict[str, float]]:
    """Read the first measurement table of a LiPD file (McKay and Emile-Geay 2016)."""
    with open_archive(path) as archive:
        members = {Path(name).name: name for name in archive.namelist()}
        try:
            metadata = json.loads(
                archive.read(next(m for m in members.values() if m.endswith(".jsonld")))
            )
            layout = metadata["paleoData"][0]["measurementTable"][0]
            text = decode(archive.read(members[layout["filename"]]))
            columns = {column["variableName"]: column for column in layout["columns"]}
            raw = pd.read_csv(io.StringIO(text), header=None, dtype=str)
            frame = pd.DataFrame({name: raw[int(c["number"]) - 1] for name, c in columns.items()})
        except (StopIteration, LookupError, ValueError, TypeError) as error:
            raise InputError("it has no LiPD measurement table. Get an intact copy.") from error
    missing = entry.format.missing or [str(layout.get("missingValue", "NaN"))]
    table = Table.of(frame, entry.format.model_copy(update={"missing": missing}), str(path))
    time = time_column(table, entry.time)
    units = str(columns[time].get("units", ""))
    if re.search(r"\bk(a|yr?)", units, re.IGNORECASE):
        table.frame[time] = table.numbers(time) * 1000
    changes: dict[str, object] = {"time": time}
    if entry.before_present is None and units:
        changes["before_present"] = bool(re.search(r"bp|\bk(a|yr?)", units, re.IGNORECASE))
    place = metadata.get("geo", {}).get("geometry", {}).get("coordinates", [])
    return table, entry.model_copy(update=changes), dict(zip(["lon", "lat"], place))


def _noaa(path: Path, text: str, entry: ProxyFile) -> tuple[Table, dict[str, float]]:
    """Read NOAA's template, whose table follows the last line that starts with #."""
    head = text[: [*re.finditer(r"^#.*", text, re.MULTILINE)][-1].end()]
    form = entry.format
    if form.missing is None and (
        code := re.search(r"missing.values?: *(\S+)", head, re.IGNORECASE)
    ):
        form = form.model_copy(update={"missing": [code[1]]})
    table = text_table("\n" * head.count("\n") + text[len(head) :], form, [])
    found = {
        key: re.search(rf"{word}: *(-?[\d.]+)", head, re.IGNORECASE)
        for key, word in {"lat": "Northernmost.Latitude", "lon": "Easternmost.Longitude"}.items()
    }
    return Table(table, str(path), form), {key: float(m[1]) for key, m in found.items() if m}


def _read_file(
    path: Path, entry: ProxyFile, season: Season
) -> tuple[pd.DataFrame, dict[str, float]]:
    suffix, archive = path.suffix.lower(), True
    place: dict[str, float] = {}
    if suffix == ".crn":
        return tucson.read_chronology(read_text(path)).to_frame(path.stem), {}
    if suffix == ".rwl":
        return tucson.chronology(tucson.read_ring_widths(read_text(path))).to_frame(path.stem), {}
    if suffix == ".lpd":
        table, entry, place = _lipd(path, entry)
    elif suffix == ".txt" and re.search(r"^#\s*Data line", text := read_text(path), re.MULTILINE):
        table, place = _noaa(path, text, entry)
    else:
        wanted = [entry.time] if entry.time else TIME_NAMES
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
    first, last = min(t.index.min() for t in tables), max(t.index.max() for t in tables)
    remedy = "Check the time columns, or leave out the oldest rows."
    limits.require_within(
        (last - first) * len(sites), limits.FIELD_VALUES, "years x proxies", remedy
    )
    years = pd.Index(np.arange(first, last + 1), name="year")
    return pd.concat([table.reindex(years) for table in tables], axis=1), sites


def read_proxies(settings: ProxyInput) -> tuple[pd.DataFrame, pd.DataFrame]:
    values, sites = read_proxy_files(settings.proxies, settings)
    before = values.count().to_numpy()
    if settings.interpolate:
        values = values.apply(_filled, longest=settings.interpolate)
    sites["years_filled"] = values.count().to_numpy() - before
    sites = _with_sites(sites, settings.sites) if settings.sites else sites
    return values.copy().reset_index(), sites
