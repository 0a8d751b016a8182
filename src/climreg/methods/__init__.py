"""The six methods, each with its settings, stages, reading, mathematics and figures."""
