"""Which class of settings an analysis has. A method's forms differ by one telling key."""

from collections.abc import Mapping
from typing import Any

from climreg.settings.base import Analysis
from climreg.settings.ensemble import EnergyBalance, Ensemble, GaussianExample
from climreg.settings.fields import NETCDF
from climreg.settings.fingerprint import Fingerprint, PreparedFingerprint
from climreg.settings.gls import Gls, GlsGrid
from climreg.settings.quantile import ApplyModel, Postprocessing, Quantile
from climreg.settings.reconstruction import NetworkStudy, PseudoproxyStudy, Reconstruction
from climreg.settings.simulation import Simulation

METHODS: dict[str, dict[str, type[Analysis]]] = {
    "gls": {"": Gls, "a NetCDF file": GlsGrid},
    "reconstruction": {
        "": Reconstruction,
        "network": NetworkStudy,
        "pseudoproxies": PseudoproxyStudy,
    },
    "fingerprint": {"": Fingerprint, "prepared": PreparedFingerprint},
    "simulation": {"": Simulation},
    "ensemble": {"": Ensemble, "gaussian": GaussianExample, "forcing": EnergyBalance},
    "quantile": {"": Quantile, "model": ApplyModel, "forecast": Postprocessing},
}


def kind_of(method: str, entry: Mapping[str, Any]) -> type[Analysis]:
    forms = METHODS[method]
    if method == "gls" and str(entry.get("data")).lower().endswith(NETCDF):
        return GlsGrid
    return next((form for key, form in forms.items() if key in entry), forms[""])
