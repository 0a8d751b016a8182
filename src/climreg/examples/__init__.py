"""Simulated data sets whose truth is known."""
