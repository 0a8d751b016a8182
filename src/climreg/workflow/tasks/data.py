"""Bring data sets into the cache."""

from collections.abc import Sequence
from typing import Any

from climreg.catalogue import dataset_named
from climreg.io.fetch import fetch, fetch_reachable
from climreg.stages import load


def attempt_downloads(names: Sequence[str]) -> dict[str, Any]:
    """Fetch what can be had, and say why the rest cannot."""
    return {"failures": fetch_reachable(map(dataset_named, names))}


def obtain_dataset(name: str) -> dict[str, Any]:
    dataset = dataset_named(name)
    if dataset.simulated:
        return {"checksums": load("climreg.examples.datasets.write_dataset")(dataset)}
    fetch(dataset)
    return {"checksums": dataset.files}
