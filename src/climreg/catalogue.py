"""The data catalogue: what each data set is, and which files a config's source names."""

import fnmatch
import glob
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

import yaml

from climreg.errors import InputError, listed, suggestion
from climreg.home import HOME

CACHE = Path("data/cache")
MIRROR = "CLIMREG_DATA_MIRROR"


@dataclass(frozen=True)
class Dataset:
    """A set of files that is downloaded, comes with a dependency, or is simulated."""

    name: str
    description: str
    citation: str
    licence: str
    files: dict[str, str]  # name -> SHA-256; empty for simulated files
    address: str = ""
    addresses: dict[str, str] = field(default_factory=dict)  # for files not at address + name
    package: str = ""
    simulated: bool = False

    @cached_property
    def folder(self) -> Path:
        return CACHE / self.name

    def at_hand(self) -> bool:
        """Tell whether the set can be had with neither a mirror nor a network."""
        if self.simulated or self.package:
            return True
        return all((self.folder / name).is_file() for name in self.files)


@cache
def catalogue() -> dict[str, Dataset]:
    text = (HOME / "data/catalogue.yaml").read_text(encoding="utf-8")
    entries = yaml.load(text, yaml.CSafeLoader)
    return {name: Dataset(name, **entry) for name, entry in entries.items()}


def dataset_named(name: str) -> Dataset:
    if name not in catalogue():
        raise InputError(f"there is no data set '{name}'. {suggestion(name, catalogue())}")
    return catalogue()[name]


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
        if Path(self.location).is_file():
            return [Path(self.location)]
        if Path(self.location).is_dir():
            raise InputError(f"{self} is a folder. Name a file, or a pattern such as {self}/*.nc.")
        matches = sorted(glob.glob(self.location, recursive=True))  # noqa: PTH207
        if files := [Path(match) for match in matches if Path(match).is_file()]:
            return files
        earlier = " If another analysis writes it, run that one first, from a config of its own."
        raise InputError(
            f"no file matches {self}. Paths are relative to the config file."
            + earlier * ("results" in Path(self.location).parts)
        )
