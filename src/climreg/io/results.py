"""Results on disk: tables as CSV, labelled arrays as NetCDF, the rest as JSON or text."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from climreg.io.formulas import guarded, unguarded

# Columns that hold users' names, which stay text even when they look like numbers.
NAME_COLUMNS = ["term", "site", "proxy", "member", "quantity", "signal", "variant", "group"]


def _map_text(table: Any, change: Callable[[str], str]) -> Any:
    table = table.rename(columns=lambda name: change(str(name)))
    for name in table.select_dtypes(["str", "object"]):
        changed = {v: change(v) for v in table[name].unique() if isinstance(v, str)}
        table[name] = table[name].replace({old: new for old, new in changed.items() if old != new})
    return table


def write_result(value: Any, path: Path) -> None:
    """Write in the format that the suffix names. Text and bytes are written as they are."""
    if isinstance(value, str | bytes):
        path.write_bytes(value.encode() if isinstance(value, str) else value)
    elif path.suffix == ".csv":
        _map_text(value, guarded).to_csv(path, index=False, lineterminator="\n")
    elif path.suffix == ".nc":
        value.assign_attrs(Conventions="CF-1.8").to_netcdf(path, engine="netcdf4")
    else:
        text = json.dumps(value, indent=1, ensure_ascii=False, allow_nan=False)
        path.write_text(text + "\n", encoding="utf-8")


def read_result(path: Path) -> Any:
    # pandas and xarray load only when needed: they are most of a small job's time.
    if path.suffix == ".csv":
        import pandas as pd

        # In these two the columns are the user's own, whatever they are called.
        names = {} if path.stem in ("series", "proxies") else dict.fromkeys(NAME_COLUMNS, str)
        table = pd.read_csv(
            path,
            dtype=names,
            keep_default_na=False,
            na_values=[""],
            skip_blank_lines=False,
        )
        return _map_text(table, unguarded)
    if path.suffix == ".nc":
        import xarray as xr

        return xr.load_dataset(path, engine="netcdf4", decode_times=False)
    text = path.read_text(encoding="utf-8")
    return json.loads(text) if path.suffix == ".json" else text
