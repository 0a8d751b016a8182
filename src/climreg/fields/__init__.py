"""Gridded fields: cells, conservative regridding, and means in time."""
