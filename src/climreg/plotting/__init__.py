"""What all figures share: their style, labels and maps."""
