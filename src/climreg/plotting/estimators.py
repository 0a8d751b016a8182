"""The labels and colours of estimators and of kinds of noise, the same in every figure."""

from typing import NamedTuple

from climreg.plotting.style import BLACK, BLUE, GREEN, ORANGE, PINK, RED, SKY


class Look(NamedTuple):
    label: str
    colour: str


ESTIMATORS = {
    "ols": Look("OLS", BLUE),
    "ols-newey-west": Look("OLS, Newey-West errors", SKY),
    "gls": Look("GLS", RED),
    "gls-plug-in": Look("GLS, correlation taken as known", ORANGE),
    "tls": Look("TLS", RED),
    "tls-known-ratio": Look("TLS, true ratio", ORANGE),
    "tls-normal": Look("TLS, normal", RED),
    "tls-bootstrap": Look("TLS, bootstrap", RED),
    "tls-calibrated": Look("TLS, calibrated", RED),
    "fuller": Look("Moment-corrected", GREEN),
    "fuller-plug-in": Look("The same, not inflated", GREEN),
    "ee": Look("Estimating equations", ORANGE),
    "iv": Look("Instruments", PINK),
    "iv-robust": Look("Instruments, robust", PINK),
    "additive": Look("Additive", SKY),
    "published": Look("Published", BLACK),
}


RECONSTRUCTIONS = {
    "mbh": "MBH98",
    "classical": "Classical",
    "inverse": "Inverse",
    "pcr": "PC regression",
    "pls": "PLS",
    "cps": "Composite",
}


NOISES = {"white": "White noise", "ar1": "AR(1) noise", "matched": "Matched-spectrum noise"}
