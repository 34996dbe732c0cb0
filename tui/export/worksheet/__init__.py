"""A run as an exercise on paper, followed by its answer key."""
