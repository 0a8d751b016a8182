"""McKitrick, On the choice of TLS versus OLS in climate signal detection regression."""
