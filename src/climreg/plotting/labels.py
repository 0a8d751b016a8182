"""What axes are called, and in which units."""

from climreg.units import unit_in, without_unit


def shortened(name: str, most: int) -> str:
    return name if len(name) <= most else f"{name[: most - 1]}…"


class Labels(dict[str, str]):
    """Axis labels by column name. A name without one is its own label."""

    data_unit = ""  # of what was measured, if its file says

    def __missing__(self, name: str) -> str:
        bare = without_unit(name)
        return shortened(bare, 70) + name.removeprefix(bare)

    def unit(self, name: str, otherwise: str = "unit") -> str:
        return unit_in(self[name]) or otherwise

    def bare(self, name: str) -> str:
        return without_unit(self[name])

    def measure(self, name: str) -> str:
        """Label the temperature, value or change that an analysis is about."""
        return self.get(name, f"{name.capitalize()} ({self.measure_unit(name)})")

    def measure_unit(self, name: str) -> str:
        return self.unit(name, self.data_unit.replace("degC", "°C") or "unit of the data")

    def residual(self, response: str) -> str:
        return f"Residual ({self.per(response, 'intercept')})"

    def coefficient(self, term: str) -> str:
        return "Intercept" if term == "intercept" else f"Slope on {self.bare(term)}"

    def per(self, response: str, term: str) -> str:
        """Return the unit of a term's coefficient."""
        unit = self.unit(response, "unit of the response")
        return unit if term == "intercept" else f"{unit} per {self.unit(term)}"
