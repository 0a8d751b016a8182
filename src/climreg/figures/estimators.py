"""Each regression estimator's label and colour, the same in every figure."""

from typing import NamedTuple

from climreg.figures.style import BLACK, BLUE, GREEN, ORANGE, PINK, RED, SKY


class Look(NamedTuple):
    label: str
    colour: str


ESTIMATORS = {
    "ols": Look("OLS", BLUE),
    "ols-newey-west": Look("OLS, Newey-West errors", SKY),
    "gls": Look("GLS", RED),
    "gls-reml": Look("GLS by REML", ORANGE),
    "tls": Look("TLS", RED),
    "tls-known-ratio": Look("TLS, true ratio", ORANGE),
    "tls-normal": Look("TLS, normal", RED),
    "tls-bootstrap": Look("TLS, bootstrap", RED),
    "tls-calibrated": Look("TLS, calibrated", RED),
    "fuller": Look("Moment-corrected", GREEN),
    "ee": Look("Estimating equations", ORANGE),
    "iv": Look("Instruments", PINK),
    "iv-robust": Look("Instruments, robust", PINK),
    "additive": Look("Additive", SKY),
    "published": Look("Published", BLACK),
}
