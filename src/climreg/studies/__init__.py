"""What serves only one of the five documents. Each adds stages to a method."""
