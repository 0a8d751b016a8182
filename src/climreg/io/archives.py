"""The proxy archive formats of LiPD and NOAA."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd

from climreg.errors import InputError, about
from climreg.io.header import plain
from climreg.io.layout import text_table
from climreg.io.scales import is_time_name
from climreg.io.tables import Table
from climreg.io.text import decode, open_archive
from climreg.settings.base import TableFormat

LIPD_CODES = [-999, -999.9, -999.99, -9999]  # in common use, and seldom declared
FLAG = "useInGlobalTemperatureAnalysis"
SIGNS = {"positive": 1, "negative": -1}


@dataclass(frozen=True)
class ArchiveTable:
    """A table of a proxy file, with what the file says of its columns."""

    table: Table
    place: Mapping[str, float] = field(default_factory=dict)
    signs: Mapping[str, int] = field(default_factory=dict)  # of the response to temperature
    flagged: list[str] | None = None  # the columns that its compilers use, if it says
    left_out: Mapping[str, str] = field(default_factory=dict)  # columns, each with the reason
    kind: str = ""  # of archive, such as tree


def _letters(name: str) -> str:
    """Zip files spell other characters in several ways."""
    return re.sub(r"[^a-z0-9]", "", Path(name).name.lower())


def _sign(column: Mapping[str, Any]) -> int:
    readings = column.get("interpretation") or column.get("climateInterpretation") or [{}]
    first = readings[0] if isinstance(readings, list) else readings
    return SIGNS.get(str(first.get("direction", first.get("interpDirection"))).lower(), 0)


def _has(metadata: Mapping[str, Any], wanted: Mapping[str, list[str]]) -> bool:
    return all(plain(metadata.get(key)) in map(plain, values) for key, values in wanted.items())


def _columns(layout: Mapping[str, Any]) -> dict[str, Any]:
    """Name each column once: a second one called temperature is 'temperature 2'."""
    seen, columns = Counter[str](), {}
    for column in layout["columns"]:
        seen[name := str(column["variableName"])] += 1
        columns[f"{name} {seen[name]}" if seen[name] > 1 else name] = column
    return columns


def _lipd_frame(text: str, columns: Mapping[str, Any]) -> pd.DataFrame:
    rows = [row for row in csv.reader(io.StringIO(text, newline="")) if row]
    numbers = [
        c["number"] if isinstance(c["number"], list) else [c["number"]] for c in columns.values()
    ]
    width = max(int(number) for some in numbers for number in some)
    for i, row in enumerate(rows):
        if len(row) < width or any(row[width:]):
            raise InputError(
                f"line {i + 1} has {len(row)} values for {width} columns, so they cannot be told"
                " apart. Quote any text that has a comma in it, or leave this file out."
            )
    single = {name: int(own[0]) - 1 for name, own in zip(columns, numbers) if len(own) == 1}
    return pd.DataFrame({name: [row[j] for row in rows] for name, j in single.items()}, dtype=str)


def read_lipd(
    path: Path, form: TableFormat, keep: Mapping[str, list[str]]
) -> Iterator[ArchiveTable]:
    """Read every measurement table of a LiPD file (McKay and Emile-Geay 2016)."""
    with open_archive(path) as archive:
        names = [name for name in archive.namelist() if not Path(name).name.startswith(".")]
        try:
            metadata = json.loads(
                decode(archive.read(next(n for n in names if n.endswith(".jsonld"))))
            )
            keys = ("measurementTable", "paleoMeasurementTable")
            layouts = [
                t for part in metadata["paleoData"] for key in keys for t in part.get(key, [])
            ]
            members = {_letters(name): name for name in names}
            texts = [decode(archive.read(members[_letters(t["filename"])])) for t in layouts]
            described = [*map(_columns, layouts)]
            assert layouts and all("number" in c for own in described for c in own.values())
        except (StopIteration, LookupError, ValueError, TypeError, AssertionError) as error:
            raise InputError("it has no LiPD measurement table. Get an intact copy.") from error
    place = metadata.get("geo", {}).get("geometry", {}).get("coordinates", [])
    has_flags = any(FLAG in column for own in described for column in own.values())
    for layout, text, columns in zip(layouts, texts, described):
        with about(layout["filename"]):
            frame = _lipd_frame(text, columns)
        codes = [*(form.missing or []), str(layout.get("missingValue", "NaN")), *LIPD_CODES]
        own = form if form.missing == [] else form.model_copy(update={"missing": codes})
        table = Table.of(frame, own, str(path))
        table.units = {name: str(column.get("units") or "") for name, column in columns.items()}
        flagged = [n for n, column in columns.items() if str(column.get(FLAG)).upper() == "TRUE"]
        yield ArchiveTable(
            table.narrowed([]) if form.where else table,
            dict(zip(["lon", "lat"], place)),
            {name: sign for name, column in columns.items() if (sign := _sign(column))},
            flagged if has_flags else None,
            {name: "It is an ensemble of columns." for name in columns if name not in frame}
            | {
                name: "Its metadata is not what `keep` asks for."
                for name, c in columns.items()
                if not _has({**metadata, **c}, keep) and not is_time_name(name)
            },
            str(metadata.get("archiveType", "")),
        )


def is_noaa(text: str) -> bool:
    return bool(re.search(r"^#\s*(Data line|Template Version|NOAA Paleo)", text, re.MULTILINE))


def read_noaa(path: Path, text: str, form: TableFormat) -> ArchiveTable:
    """Read NOAA's template, whose table follows the last line that starts with #."""
    head = text[: [*re.finditer(r"^#.*", text.rstrip("#\r\n -"), re.MULTILINE)][-1].end()]
    declared = re.search(r"missing.values?:[ \t]*(.*)", head, re.IGNORECASE)
    if declared and form.missing != []:
        codes = [*(form.missing or []), *re.findall(r"[^\s,;\"']+", declared[1])]
        form = form.model_copy(update={"missing": codes or None})
    frame = text_table("\n" * head.count("\n") + text[len(head) :], form, [])
    # Each ## line has a name, and then what, material, error and units.
    described = re.findall(r"^##\s*(\S+)[ \t]+(?:[^,\n]*,){3}([^,\n]*)", head, re.MULTILINE)
    table = Table(frame, str(path), form, units={name: unit.strip() for name, unit in described})
    found = {
        key: re.search(rf"{word}: *(-?[\d.]+)", head, re.IGNORECASE)
        for key, word in {"lat": "Northernmost.Latitude", "lon": "Easternmost.Longitude"}.items()
    }
    return ArchiveTable(table.narrowed([]), {key: float(m[1]) for key, m in found.items() if m})
