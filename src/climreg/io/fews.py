"""Read and write Delft-FEWS's published interface for time series, PI-XML."""

from collections.abc import Sequence
from fnmatch import fnmatch
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd

from climreg.errors import InputError, about, listed

NAMESPACE = "http://www.wldelft.nl/fews/PI"


def _moments(elements: Sequence[ElementTree.Element], zone: float) -> pd.DatetimeIndex:
    stamps = [f"{e.get('date')}T{e.get('time', '00:00:00')}" for e in elements]
    return pd.DatetimeIndex(
        np.array(stamps, "datetime64[us]") - np.timedelta64(round(zone * 60), "m")
    )


def _series(series: ElementTree.Element, zone: float) -> pd.DataFrame:
    def header(name: str, default: str = "") -> str:
        return series.findtext(f"{{*}}header/{{*}}{name}", default).strip()

    events, issue = series.findall("{*}event"), series.findall("{*}header/{*}forecastDate")
    values = np.array([event.get("value", "nan") for event in events], float)
    unreliable = np.array([event.get("flag", "0") for event in events], int) >= 6
    return pd.DataFrame(
        {
            "site": header("locationId"),
            "issue": _moments(issue, zone)[0] if issue else pd.NaT,
            "valid": _moments(events, zone),
            "member": header("ensembleMemberIndex") or header("ensembleMemberId") or "1",
            "value": np.where(
                unreliable | (values == float(header("missVal", "nan"))), np.nan, values
            ),
            "parameter": header("parameterId"),
            "unit": header("units"),
        }
    )


def read_series(paths: Sequence[Path], parameters: Sequence[str]) -> pd.DataFrame:
    """Return a row for each event of one parameter, in UTC. Flags from 6 up mark bad values."""
    parts = []
    for path in paths:
        with about(path):
            try:
                root = ElementTree.parse(path).getroot()
                zone = float(root.findtext("{*}timeZone") or 0)
                parts += [_series(series, zone) for series in root.findall("{*}series")]
            except (ElementTree.ParseError, ValueError) as error:
                raise InputError(
                    f"it cannot be read as PI-XML ({error}). Export it again."
                ) from error
    with about(paths[0]):
        if not (parts := [part for part in parts if len(part)]):
            raise InputError("it has no series with events. Check the export.")
        rows = pd.concat(parts, ignore_index=True)
        if len(names := rows.parameter.unique()) > 1:
            chosen = [n for n in names if any(fnmatch(n.lower(), p.lower()) for p in parameters)]
            if len(chosen) != 1:
                raise InputError(
                    f"it has the parameters {listed(names)}. Name one, as for a column."
                )
            rows = rows[rows.parameter == chosen[0]]
        if rows.unit.nunique() > 1:
            raise InputError(
                f"its series are in {listed(rows.unit.unique())}. Export them in one unit."
            )
    return rows


def written(forecasts: pd.DataFrame, columns: Sequence[str], parameter: str, unit: str) -> str:
    """Write a series for each site, issue and column. The column's name is its qualifier."""
    add = ElementTree.SubElement

    def at(moment: pd.Timestamp) -> dict[str, str]:
        return {"date": f"{moment:%Y-%m-%d}", "time": f"{moment:%H:%M:%S}"}

    root = ElementTree.Element("TimeSeries", xmlns=NAMESPACE, version="1.5")
    add(root, "timeZone").text = "0.0"
    for (site, issue), rows in forecasts.groupby(["site", "issue"]):
        moments = [at(valid) for valid in rows.valid]
        for column in columns:
            header = add(series := add(root, "series"), "header")
            for tag, text in {
                "type": "instantaneous",
                "locationId": site,
                "parameterId": parameter,
                "qualifierId": column,
            }.items():
                add(header, tag).text = text
            add(header, "timeStep", unit="nonequidistant")
            for tag, moment in {
                "startDate": moments[0],
                "endDate": moments[-1],
                "forecastDate": at(issue),
            }.items():
                add(header, tag, moment)
            add(header, "missVal").text, add(header, "units").text = "NaN", unit
            for moment, value in zip(moments, rows[column]):
                add(series, "event", moment, value=f"{value:.7g}".replace("nan", "NaN"))
    ElementTree.indent(root)
    return ElementTree.tostring(root, "unicode")
