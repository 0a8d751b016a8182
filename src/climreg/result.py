"""The shape that every method's result has."""

import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

import pandas as pd

# The columns that every analysis's estimates.csv starts with.
ESTIMATES = ["estimator", "term", "estimate", "std_error", "lower", "upper"]


@dataclass(frozen=True, kw_only=True, repr=False)
class Result:
    """A finding in plain words, and the tables and arrays that subclasses add as fields."""

    finding: str

    def summary(self) -> str:
        """Return the finding, the main table, and the names of the other fields."""
        parts = {field.name: getattr(self, field.name) for field in fields(self)}
        text = [textwrap.fill(line, 88) for line in parts.pop("finding").splitlines()]
        tables = [part for part in parts.values() if isinstance(part, pd.DataFrame)]
        text += [table.to_string(index=False, max_rows=30) for table in tables[:1]]
        return "\n\n".join([*text, f"Fields: {', '.join(parts)}"])

    def __repr__(self) -> str:
        return self.summary()


def statistics_table(values: Mapping[str, object]) -> pd.DataFrame:
    """Lay out named numbers as a table, which pages show and claims look up."""
    return pd.DataFrame({"statistic": list(values), "value": list(values.values())}).astype(
        {"value": float}
    )


def paragraphs(*texts: str) -> str:
    """Join the parts of a finding, one a line, leaving out the empty ones."""
    return "\n".join(text for text in texts if text)


def rounded(value: float, digits: int = 3) -> str:
    """Write a number for a sentence: 1,200 and not 1.2e+03."""
    short = f"{value:.{digits}g}"
    return f"{float(short):,.0f}" if "e+" in short and abs(value) < 1e12 else short


def share_error(share: Any, replicates: int) -> Any:
    """Return the Monte Carlo error of a share of replicates."""
    return (share * (1 - share) / replicates) ** 0.5
