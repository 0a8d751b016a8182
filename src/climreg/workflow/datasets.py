"""What the data rules need to know about the catalogue."""

import re
import zlib
from collections.abc import Iterable

from climreg.catalogue import catalogue
from climreg.workflow.plan import Plan


def named(simulated: bool) -> str:
    names = [name for name, dataset in catalogue().items() if dataset.simulated == simulated]
    return "|".join(map(re.escape, names)) or "(?!)"


def entry_digest(name: str) -> int:
    return zlib.crc32(repr(sorted(catalogue()[name].files.items())).encode())


def missing(plan: Plan, analyses: Iterable[str]) -> list[str]:
    return sorted({dataset for name in analyses for dataset in plan.lacking(name)})
