"""What the errors-in-variables estimators are called in a sentence."""

ESTIMATOR_NAMES = {
    "ols": "OLS",
    "tls": "TLS",
    "tls-known-ratio": "TLS with the true noise ratio",
    "tls-normal": "TLS with a normal interval",
    "tls-bootstrap": "TLS with a bootstrap interval",
    "tls-calibrated": "TLS with a calibrated interval",
    "fuller": "moment-corrected least squares",
    "fuller-plug-in": "moment-corrected least squares, with the control's variance as it is",
    "ee": "estimating equations",
    "iv": "instrumental variables",
    "iv-robust": "instrumental variables with a robust interval",
}
