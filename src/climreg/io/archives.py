"""The proxy archive formats of LiPD and NOAA."""

import io
import json
import re
from pathlib import Path

import pandas as pd

from climreg.errors import InputError
from climreg.io.layout import text_table
from climreg.io.tables import Table
from climreg.io.text import decode, open_archive
from climreg.io.yearly import time_column
from climreg.settings.proxies import ProxyFile


def read_lipd(path: Path, entry: ProxyFile) -> tuple[Table, ProxyFile, dict[str, float]]:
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


def read_noaa(path: Path, text: str, entry: ProxyFile) -> tuple[Table, dict[str, float]]:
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
