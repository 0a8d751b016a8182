"""What the Snakefile and its scripts share."""
