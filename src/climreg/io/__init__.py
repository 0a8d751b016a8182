"""File formats: reading users' files, and writing results."""
