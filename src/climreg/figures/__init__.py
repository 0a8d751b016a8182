"""Functions from results to a Figure. They never fit."""
