"""What the rules need to run stages: jobs, their records, their workers, and the results folder."""
