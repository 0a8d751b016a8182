"""Sums of named things, as a config writes them."""

import re

from climreg.errors import InputError, suggestion


def combination(formula: str, names: list[str]) -> list[float]:
    """Read a sum such as 'ALL - NAT' as a weight for each name."""
    choices = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    term = re.compile(
        rf"\s*([+-]?)\s*(?:(\d*\.?\d+)\s*\*?\s*)??({choices})(?=\s*([+-]|$))\s*", re.IGNORECASE
    )
    weights, at = dict.fromkeys(names, 0.0), 0
    while at < len(formula):
        if not (found := term.match(formula, at)):
            rest = re.split(r"\s|\+", formula[at:].lstrip("+- "))[0]
            raise InputError(f"'{formula}' is not a sum of known names. {suggestion(rest, names)}")
        name = (
            found[3]
            if found[3] in names
            else next(n for n in names if n.lower() == found[3].lower())
        )
        weights[name] += float(found[1] + (found[2] or "1"))
        at = found.end()
    return list(weights.values())
