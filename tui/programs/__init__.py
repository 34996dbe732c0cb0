"""A student's own program: judging it by its output, and watching it if it is Python."""
