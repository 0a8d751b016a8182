"""Regression with correlated errors, for a series or a grid."""
