"""Verkade (2016), Statistical Forecasting."""
