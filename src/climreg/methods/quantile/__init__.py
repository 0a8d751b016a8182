"""Quantile regression and forecast post-processing."""
