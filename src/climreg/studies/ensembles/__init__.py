"""Annan (2011), How not to compare models to data again."""
