"""Where a record comes from: files, a data set of the catalogue, or an object in memory."""

import fnmatch
import glob
import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, Union

from climreg.catalogue import Dataset, dataset_named
from climreg.errors import InputError, listed

if TYPE_CHECKING:
    import pandas as pd
    import xarray as xr

NETCDF = (".nc", ".nc4", ".cdf", ".netcdf", ".zarr")

Record: TypeAlias = Union["pd.DataFrame", "pd.Series", "xr.DataArray", "xr.Dataset", Path, str]


def is_record(path: Path) -> bool:
    """Tell a file, or a Zarr store, which is a folder that counts as one."""
    return path.is_file() or (path.suffix.lower() == ".zarr" and path.is_dir())


class Source(str):
    """A path, a pattern, or dataset:NAME[/PATTERN]; #PART picks an object inside an R file."""

    @property
    def location(self) -> str:
        return self.rpartition("#")[0] if self.part else str(self)

    @property
    def part(self) -> str:
        path, _, part = self.rpartition("#")
        return part if path.lower().endswith((".rda", ".rdata")) else ""

    @property
    def dataset(self) -> Dataset | None:
        if not self.startswith("dataset:"):
            return None
        return dataset_named(self.location.removeprefix("dataset:").partition("/")[0])

    def files(self) -> list[Path]:
        """List the files named, in order. A data set's files need not be in the cache yet."""
        if dataset := self.dataset:
            pattern = self.location.partition("/")[2] or "*"
            names = (
                [pattern]
                if pattern in dataset.files
                else sorted(fnmatch.filter(dataset.files, pattern))
            )
            if not names:
                raise InputError(f"{self} matches none of its files: {listed(dataset.files)}.")
            return [dataset.folder / name for name in names]
        if is_record(Path(self.location)):
            return [Path(self.location)]
        if Path(self.location).is_dir():
            raise InputError(f"{self} is a folder. Name a file, or a pattern such as {self}/*.nc.")
        matches = sorted(glob.glob(self.location, recursive=True))  # noqa: PTH207
        if files := [Path(match) for match in matches if is_record(Path(match))]:
            return files
        earlier = " If another analysis writes it, run that one first, from a config of its own."
        raise InputError(
            f"no file matches {self}. Paths are relative to the config file."
            + earlier * ("results" in Path(self.location).parts)
        )

    @property
    def is_netcdf(self) -> bool:
        return self.files()[0].suffix.lower() in NETCDF


class Held(Source):
    """An object given in place of a file. Readers take it for a path, and messages use its name."""

    content: Any

    @classmethod
    def of(cls, content: Any, name: str) -> "Held":
        held = cls(name)
        held.content = content
        return held

    @property
    def is_netcdf(self) -> bool:
        return hasattr(type(self.content), "to_netcdf")

    @property
    def suffix(self) -> str:
        return NETCDF[0] if self.is_netcdf else ""

    @property
    def name(self) -> str:
        return self.replace("`", "")

    stem = name


Readable: TypeAlias = Path | Held


def as_setting(value: Any, key: str, place: str = "") -> Any:
    """Turn what a Python caller gives into what a config would, with each object as a source."""
    if hasattr(type(value), "to_xarray") or hasattr(type(value), "to_netcdf"):
        return Held.of(value, f"`{key}`{place}")
    if isinstance(value, Mapping):
        return {name: as_setting(item, f"{key}.{name}", place) for name, item in value.items()}
    if isinstance(value, list | tuple | range):
        return [as_setting(item, key, f"{place}, item {i + 1}") for i, item in enumerate(value)]
    if hasattr(value, "tolist"):
        return value.tolist()
    return os.fspath(value) if isinstance(value, os.PathLike) else value
