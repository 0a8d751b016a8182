"""STA 221 (2025), Generalized Least Squares: R example."""
