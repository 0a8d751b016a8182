"""The data catalogue: what each data set is, and which files a config's source names."""

import hashlib
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

import yaml

from climreg.errors import InputError, suggestion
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

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(repr(self.files).encode()).hexdigest()

    def at_hand(self) -> bool:
        """Tell whether the set can be had with neither a mirror nor a network."""
        return self.simulated or bool(self.package) or self.cached()

    def cached(self) -> bool:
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
