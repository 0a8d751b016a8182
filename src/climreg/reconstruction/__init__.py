"""Temperature reconstruction from proxies."""
