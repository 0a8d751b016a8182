"""Dataclasses of arrays that pass between rules as NetCDF."""

from typing import ClassVar, Self

import xarray as xr


class Labelled:
    DIMS: ClassVar[dict[str, list[str]]]  # each field's dimensions

    def stored(self) -> xr.Dataset:
        return xr.Dataset({name: (dims, getattr(self, name)) for name, dims in self.DIMS.items()})

    @classmethod
    def restored(cls, dataset: xr.Dataset) -> Self:
        return cls(**{name: dataset[name].values for name in cls.DIMS})
