"""Estimators that all methods share. They take arrays and do no I/O."""
