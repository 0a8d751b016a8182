"""Sizes beyond which input is refused at once. docs/input.md lists them for users."""

from climreg.errors import InputError

TABLE_BYTES = 1_000_000_000
UNPACKED_BYTES = 1_000_000_000
TABLE_COLUMNS = 20_000
GRID_CELLS = 10_000_000
FIELD_VALUES = 250_000_000
REPLICATES = 10_000_000
DESIGN_CELLS = 100_000
PATTERN_LENGTH = 3_000
LEVELS = 200
GROUP_TERMS = 4_000
DENSE_ROWS = 3_000


def require_within(size: float, limit: int, what: str, remedy: str) -> None:
    if size > limit:
        raise InputError(f"{what} is {size:,.0f}, above the limit of {limit:,}. {remedy}")
