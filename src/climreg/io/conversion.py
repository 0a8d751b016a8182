"""Convert between units, by UDUNITS."""

import re
from typing import Any

from climreg.errors import InputError

# UDUNITS would read these as coulombs, farads and millibarns, or not at all.
SPELLINGS = {
    r"(deg(rees?)?\.?|°|º)?[ _]?(c|celsius|centigrade)": "degC",
    r"(deg(rees?)?\.?|°|º)?[ _]?(f|fahrenheit)": "degF",
    r"(deg(rees?)?\.?|°|º)?[ _]?(k|kelvins?)": "K",
    r"mb": "mbar",
    r"cfs": "ft3/s",
    r"unknown|none|n/?a|-": "",
}
WATER = "1000 kg m-3"  # precipitation comes as a mass or as a depth


def usual_spelling(unit: str) -> str:
    unit = unit.strip()[:40]
    return next((to for own, to in SPELLINGS.items() if re.fullmatch(own, unit, re.I)), unit)


def _parsed(unit: str) -> Any:
    import cf_units  # slow to load

    try:
        with cf_units.suppress_errors():
            return cf_units.Unit(unit.replace("⁻", "-").translate(str.maketrans("¹²³", "123")))
    except ValueError:
        return None


def unit_or_nothing(text: str) -> str:
    """Keep what a column's name has in brackets only if it is a unit, and not a remark."""
    unit = usual_spelling(text)
    return unit if unit in ("", "K", "degC") or _parsed(unit) is not None else ""


def conversion(own: str, wanted: str) -> tuple[float, float]:
    """Return the factor and the offset from one unit to another. No unit means the same one."""
    if not own or not wanted or own == wanted:
        return 1, 0
    if (source := _parsed(own)) is not None and (target := _parsed(wanted)) is not None:
        for each in (source, source / _parsed(WATER), source * _parsed(WATER)):
            # UDUNITS also converts between reciprocals, which is no linear change.
            if each.is_convertible(target) and (each / target).is_dimensionless():
                offset = each.convert(0.0, target)
                return float(f"{each.convert(1.0, target) - offset:.12g}"), offset
    raise InputError(
        f"its units, '{own}', cannot be converted to '{wanted}'. Check that it holds the same"
        " quantity or, if a file states its units wrongly, set `units`."
    )
