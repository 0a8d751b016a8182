"""Detection and attribution by optimal fingerprinting."""
