"""climreg beside its peers. Run them with benchmarks/run."""
