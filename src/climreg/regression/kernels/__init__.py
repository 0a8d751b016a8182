"""Loops that NumPy cannot batch, compiled by numba."""
