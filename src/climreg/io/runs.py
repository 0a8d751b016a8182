"""One run or record in time, joined from files in any order, and read a little at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from climreg import limits
from climreg.arrays import Array
from climreg.errors import InputError, about
from climreg.fields.grid import Grid
from climreg.fields.regrid import Overlap
from climreg.io.netcdf import Header, read_header, read_steps
from climreg.io.timeaxis import month_lengths, step_months
from climreg.settings.fields import FieldReading, Season
from climreg.sources import Readable


def _date(month: int, span: int) -> str:
    return f"{month // 12}-{month % 12 + 1:02d}" if span == 1 else str(month // 12)


@dataclass(frozen=True)
class Run:
    headers: list[Header]
    months: Array  # each step's first month, rising
    span: int  # months in a step
    files: Array  # which header holds each step
    positions: Array  # and where

    @classmethod
    def open(cls, paths: Sequence[Readable], variable: str | None, reading: FieldReading) -> "Run":
        """Join files in time, dropping a step that is repeated with the same values."""
        first, *others = headers = [read_header(path, variable, reading) for path in paths]
        for other in others:
            for what, same in [
                ("grid", other.grid.same_as(first.grid)),
                ("units", other.units == first.units),
                ("variable", other.variable == first.variable),
            ]:
                if not same:
                    raise InputError(
                        f"{other.path} differs in its {what} from {first.path}, which is taken as "
                        "part of the same run. List them as separate runs, or make them alike."
                    )
        with about(first.path):
            months, span = step_months(np.concatenate([h.stamps for h in headers]), reading)
        files = np.repeat(np.arange(len(headers)), [len(h.stamps) for h in headers])
        positions = np.concatenate([np.arange(len(h.stamps)) for h in headers])
        order = np.argsort(months, kind="stable")
        every = cls(headers, months[order], span, files[order], positions[order])
        repeats = np.flatnonzero(np.diff(every.months) == 0)
        for some in np.array_split(repeats, len(repeats) * first.grid.size // 10_000_000 + 1):
            equal = np.isclose(every._steps(some), every._steps(some + 1), 1e-6, 0, equal_nan=True)
            if not equal.all():
                i = int(some[equal.all(axis=1).argmin()])
                raise InputError(
                    f"{headers[every.files[i]].path} and {headers[every.files[i + 1]].path} both "
                    f"hold {_date(every.months[i], span)}, with different values. Remove that step "
                    "from one of them or, if they are different runs, list them separately."
                )
        keep = np.delete(order, repeats + 1)
        return cls(headers, months[keep], span, files[keep], positions[keep])

    @property
    def name(self) -> str:
        return str(self.headers[0].path)

    @property
    def grid(self) -> Grid:
        return self.headers[0].grid

    @property
    def units(self) -> str:
        return self.headers[0].units

    @property
    def shown_units(self) -> str:
        """The unit that the values are in. `units` counts °C as K, to compare changes."""
        return "degC" if self.headers[0].celsius else self.units

    @property
    def years(self) -> tuple[int, int]:
        """The first and last calendar year that the run covers whole."""
        return int(-(-self.months[0] // 12)), int((self.months[-1] + self.span) // 12 - 1)

    def _steps(self, steps: Array, weights: Overlap | None = None) -> Array:
        """Read steps by their index, where -1 gives NaN, and regrid them if weights are given."""
        cells = self.grid.size if weights is None else len(weights.areas)
        remedy = "Choose a shorter period or a coarser grid."
        limits.require_within(
            len(steps) * cells, limits.FIELD_VALUES, f"{self.name}: cells x steps", remedy
        )
        # Single precision halves the memory of a large field, and is what its file holds anyway.
        out = np.full((len(steps), cells), np.nan, "f4" if len(steps) * cells > 2e7 else "f8")
        for file in np.unique(self.files[steps[steps >= 0]]):
            header = self.headers[file]
            rows = np.flatnonzero((self.files[steps] == file) & (steps >= 0))
            rows = rows[np.argsort(self.positions[steps[rows]])]
            offset = 273.15 * (header.celsius - self.headers[0].celsius)
            for chunk in read_steps(header, self.positions[steps[rows]]):
                values = chunk if weights is None else weights.means(chunk)
                out[rows[: len(chunk)]], rows = values + offset, rows[len(chunk) :]
        return out

    def read(
        self,
        years: tuple[int, int],
        season: Season,
        weights: Overlap | None = None,
        spare_years: int = 0,
    ) -> tuple[Array, Array]:
        """Return (years, months, cells) and the months' lengths; longer steps have one "month".

        The run may start late or end early by `spare_years`, which are then missing.
        """
        if season.season and self.span > 1:
            raise InputError(f"{self.name} has no monthly steps, so `season` cannot be taken.")
        starts = np.arange(years[0], years[1] + 1, max(self.span // 12, 1))[:, None] * 12
        months = np.array(season.season or range(1, 13 if self.span == 1 else 2)) - 1
        wanted = starts + months - 12 * (months > months[-1])
        steps = np.minimum(np.searchsorted(self.months, wanted), len(self.months) - 1)
        absent = self.months[steps] != wanted
        first, last = self.months[0], self.months[-1] + self.span - 1
        outside = (wanted < first) | (wanted > last)
        # The December before the first winter may be missing; `min_months` judges that year.
        if np.sum((outside & (wanted >= years[0] * 12)).any(axis=1)) > spare_years:
            raise InputError(
                f"{self.name} covers {_date(first, self.span)} to {_date(last, self.span)}, not the"
                f" period {years[0]}-{years[1]}. Shorten `period`, or add the run's other files."
            )
        if self.span > 12 and (
            (absent & ~outside).any() or (years[1] + 1 - years[0]) * 12 % self.span
        ):
            raise InputError(
                f"{self.name} has {self.span // 12}-year steps from {first // 12}, which do not"
                f" fill the period {years[0]}-{years[1]}. Make `period` start and end with a step."
            )
        if (gaps := absent & ~outside).any():
            raise InputError(
                f"{self.name} has a gap in time: {gaps.sum()} steps are absent, the first of them "
                f"{_date(wanted[gaps][0], self.span)}. Add the missing file, or change `period`."
            )
        values = self._steps(np.where(absent, -1, steps).ravel(), weights)
        monthly = self.span == 1
        days = month_lengths(wanted, self.headers[0].calendar) if monthly else np.ones(wanted.shape)
        return values.reshape(*wanted.shape, -1), days
