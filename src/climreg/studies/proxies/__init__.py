"""McIntyre (2006), MBH Calibration-Estimation Procedure."""
