"""The record of what went into an analysis, and of the gist of what came out."""

import platform
from collections.abc import Mapping, Sequence
from importlib.metadata import PackageNotFoundError, version
from typing import Any

from climreg.catalogue import Source
from climreg.io.fetch import address, sha256

PACKAGES = [
    "climreg",
    "snakemake",
    "numpy",
    "scipy",
    "pandas",
    "xarray",
    "netCDF4",
    "numba",
    "matplotlib",
    "pydantic",
]


def _version(package: str) -> str:
    try:
        return version(package)
    except PackageNotFoundError:  # a clone's library, run in a conda environment
        return "not installed"


def provenance(
    name: str,
    settings: Mapping[str, Any],
    sources: Sequence[str],
    seed: int,
    mark: str,
    finding: str,
) -> dict[str, Any]:
    inputs, datasets = {}, {}
    for source in map(Source, sources):
        dataset = source.dataset
        for path in source.files():
            if dataset and not dataset.simulated:
                file = path.relative_to(dataset.folder).as_posix()
                origin = dataset.package or address(dataset, file)
                inputs[str(path)] = {"sha256": dataset.files[file], "origin": origin}
            else:
                inputs[str(path)] = {"sha256": sha256(path)}
        if dataset:
            keys = ("description", "citation", "licence")
            datasets[dataset.name] = {key: getattr(dataset, key) for key in keys}
    return {
        "analysis": name,
        "finding": finding.partition("\n")[0],
        "mark": mark,
        "settings": dict(settings),
        "seed": seed,
        "inputs": inputs,
        "datasets": datasets,
        "versions": {"python": platform.python_version()} | {p: _version(p) for p in PACKAGES},
    }
