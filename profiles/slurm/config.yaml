# Run the workflow on SLURM. docs/clusters.md says what to change for your cluster.
executor: slurm
jobs: 50
# Each retry asks for more memory and time.
retries: 2
latency-wait: 30
# Works without job accounting, where the default, sacct, would wait for ever.
slurm-status-command: squeue
slurm-init-seconds-before-status-checks: 5
seconds-between-status-checks: 3
# Jobs of a few seconds share a submission, which runs this many of them at a time.
cores: 2
group-components:
  figures: 30
  provenance: 30
  runs: 4
