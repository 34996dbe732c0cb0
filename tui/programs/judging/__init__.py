"""Judging a program by its output: trying inputs, shrinking a failure and naming a mistake."""
