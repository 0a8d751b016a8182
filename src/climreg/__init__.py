"""Regression in climate science. The library's entry points are in climreg.api."""
