"""Model ensembles against uncertain observations."""
