"""What jobs do. Each kind has its own module, since a job reruns when what it imports changes."""
