"""Read the measurements of one proxy file as yearly values, and name all that is left out."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path

import pandas as pd

from climreg.errors import InputError, listed
from climreg.io import tucson
from climreg.io.archives import ArchiveTable, is_noaa, read_lipd, read_noaa
from climreg.io.chronology import chronology
from climreg.io.months import VALUE_COLUMN
from climreg.io.ragged import read_ragged
from climreg.io.scales import is_time_name, words
from climreg.io.tables import Table, read_table
from climreg.io.text import read_text
from climreg.io.times import time_column, time_names
from climreg.io.yearly import by_year, value_columns
from climreg.settings.fields import Season
from climreg.settings.proxies import ProxyFile
from climreg.sources import Held, Readable

# Each matches whole words of a name. Those of the second pattern count only as its last word,
# and mostly in an archive: in a table of sites, Top or SE may be a place.
NOT_MEASURED = {
    "a time scale": (r"ages?|yrs?bp|cal(ka|yr)?bp|ka bp|b2k", r"ad|ce|bp|years?"),
    "a depth or a place": (
        r"depths?(cm|m|mm|top|bot)?|mbsf|cmbsf|mcd|latitude|longitude|elevation",
        r"top|bot(tom)?|lat|lon",
    ),
    "a count or a label": (
        r"counts?|number|num|(n ?)?samples?|n ?(cores|trees|series|obs)|replication|flags?|qc"
        r"|wgt|column 1",
        r"n|no|id|cores|trees|segments?|weight",
    ),
    "a chronology's statistic": (r"eps|r ?bar|sss", r"snr|ar1"),
    "an uncertainty": (
        r"uncertaint\w+|unc|errors?|err|std ?(dev|err)\w*|stdev|[12]? ?sigma|standard deviation"
        r"|percentile|quantile|confidence|precision|rmse",
        r"[12]?s[de]|[12]s|ci( ?\d+)?|upper( ?\d+)?|lower( ?\d+)?",
    ),
}


@dataclass
class ProxyRecords:
    values: list[pd.DataFrame] = field(default_factory=list)
    described: list[dict[str, object]] = field(default_factory=list)  # a row for each proxy
    left_out: list[tuple[str, str]] = field(default_factory=list)  # columns, with the reason
    chronologies: list[pd.DataFrame] = field(default_factory=list)


def _reason(name: str, found: ArchiveTable, archive: bool) -> str:
    """Say why a column is no proxy, or nothing if it is one."""
    if found.flagged is not None:
        return "" if name in found.flagged else "The file does not flag it for use."
    if is_time_name(name):
        return "Its name says that it is a time scale."
    text = words(name)
    for kind, (anywhere, last) in NOT_MEASURED.items():
        start = "(^| )" if archive else " " if kind == "an uncertainty" else "(?!)"
        if re.search(rf"\b({anywhere})\b|{start}({last})$", text):
            return f"Its name says that it is {kind}."
    stem = re.sub(r"[ _-]?(std|min|max|hi(gh)?|low?)$", "", name, flags=re.IGNORECASE)
    if stem != name and found.table.has(stem):
        return f"Its name says that it is the spread of {stem}."
    return "It holds text." if found.table.is_words(name) else ""


def _tables(path: Readable, entry: ProxyFile) -> tuple[list[ArchiveTable], bool]:
    """Return a file's tables, and whether it is in an archive's format."""
    if not isinstance(path, Held):
        if path.suffix.lower() == ".lpd":
            return list(read_lipd(path, entry.format, entry.keep)), True
        if path.suffix.lower() == ".txt" and is_noaa(text := read_text(path)):
            return [read_noaa(path, text, entry.format)], True
    named = [name for name in entry.columns if "*" not in name]
    return [ArchiveTable(read_table(path, entry.format, [*time_names(entry.time), *named]))], False


def _lipd_time(table: Table, entry: ProxyFile) -> str:
    """Of an archive's several time scales, take the best estimate. Some tables have none."""
    if entry.time:
        return time_column(table, entry.time) if table.has(entry.time) else ""
    scales = [name for name in table.columns if is_time_name(name) and table.is_numeric(name)]
    usual = [
        n
        for best in ("year", "age", "year median", "age median")
        for n in scales
        if words(n) == best
    ]
    return usual[0] if usual else time_column(table, None) if scales else ""


def _columns(found: ArchiveTable, time: str, entry: ProxyFile, archive: bool) -> dict[str, str]:
    """Return each column that `columns` takes in, with any reason to leave it out."""
    # Of an archive's many tables, each has only some of the columns.
    patterns = [p for p in entry.columns if not archive or found.table.matches(p)]
    names = value_columns(found.table, time, patterns)
    if entry.columns != ["*"]:  # the user's choice outweighs the file's flags
        found = replace(found, flagged=None)
    named = [pattern for pattern in patterns if found.table.has(pattern)]
    return {name: "" if name in named else _reason(name, found, archive) for name in names}


def _tree_rings(path: Path, entry: ProxyFile) -> ProxyRecords:
    text, described = read_text(path), [dict[str, object](proxy=path.stem)]
    if path.suffix.lower() == ".crn":
        return ProxyRecords([tucson.read_chronology(text).to_frame(path.stem)], described)
    found = chronology(tucson.read_ring_widths(text), entry)
    records = ProxyRecords(chronologies=[found.reset_index().assign(proxy=path.stem)])
    if cut := (~found.used).sum():
        records.left_out.append(
            (f"{cut:,} years of {path.stem}", "They have too few cores, or too low an EPS.")
        )
    if found.used.any():
        records.values, records.described = (
            [found["index"][found.used].to_frame(path.stem)],
            described,
        )
    return records


def read_proxy_file(path: Readable, entry: ProxyFile, season: Season) -> ProxyRecords:
    if entry.times:
        values = read_ragged(path, entry, season)
        values = values[Table(values).matching(entry.columns)]
        return ProxyRecords([values], [{"proxy": name} for name in values])
    if not isinstance(path, Held) and path.suffix.lower() in (".crn", ".rwl"):
        return _tree_rings(path, entry)
    (tables, archive), records = _tables(path, entry), ProxyRecords()
    for number, found in enumerate(tables, 1):
        table, lipd = found.table, path.suffix.lower() == ".lpd"
        time = _lipd_time(table, entry) if lipd else time_column(table, entry.time)
        reasons = _columns(found, time, entry, archive)
        reasons |= {name: why for name, why in found.left_out.items() if name in reasons}
        reasons = {
            n: why or "Its table has no time scale." * (not time) for n, why in reasons.items()
        }
        records.left_out += [(n, why) for n, why in {**reasons, **found.left_out}.items() if why]
        if not (names := [name for name, reason in reasons.items() if not reason]):
            continue
        values = by_year(table, table.matrix(names), time, season, entry.before_present, archive)
        prefix = f"{path.stem} " * bool(archive or entry.step) + f"table {number} " * (number > 1)
        labels = [
            path.stem if names == [VALUE_COLUMN] and not prefix else prefix + n for n in names
        ]
        records.values.append(values.set_axis(labels, axis=1))
        records.described += [
            {
                "proxy": label,
                "sign": found.signs.get(name),
                "group": found.kind or None,
                **found.place,
            }
            for label, name in zip(labels, names)
        ]
    if not records.values and not records.left_out:
        names = [name for found in tables for name in found.table.columns]
        raise InputError(f"it has no column of proxy values. Set `columns` from: {listed(names)}.")
    return records
