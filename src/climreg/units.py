"""Units, as people write them at the end of a column's name or a label."""

import re

BRACKETED = re.compile(r"\s*(?:\(([^()]*)\)|\[([^\[\]]*)\])$")


def unit_in(name: str) -> str:
    """Return what a name such as "Flow (m³/s)" or "TSI [W/m2]" has in brackets, if anything."""
    found = BRACKETED.search(name)
    return (found[1] or found[2] or "") if found else ""


def without_unit(name: str) -> str:
    return BRACKETED.sub("", name) or name
