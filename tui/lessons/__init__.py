"""A lesson, its file, and giving it."""
