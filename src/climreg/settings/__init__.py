"""What a config may say. Imported while Snakemake plans, so nothing here loads NumPy."""
