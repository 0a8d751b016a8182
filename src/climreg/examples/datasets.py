"""Write the catalogue's simulated data sets."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from climreg.catalogue import Dataset
from climreg.examples.cmip import cmip_files
from climreg.examples.tables import ensemble_files, forecast_files
from climreg.io.atomic import replacing
from climreg.io.checksums import sha256
from climreg.io.results import write_result

MAKERS: dict[str, Callable[[np.random.Generator], Iterator[tuple[str, Any]]]] = {
    "simulated-cmip": cmip_files,
    "simulated-ensemble": ensemble_files,
    "simulated-forecasts": forecast_files,
}


def write_dataset(dataset: Dataset) -> dict[str, str]:
    """Write a set's files, the same whatever the config's seed, and return their checksums."""
    for name, content in MAKERS[dataset.name](np.random.default_rng(0)):
        with replacing(dataset.folder / name) as partial:
            write_result(content, partial)
    return {name: sha256(dataset.folder / name) for name in dataset.files}
