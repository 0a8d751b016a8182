"""Monte Carlo studies of estimators whose signals carry noise."""
