"""Recordings of traces, and moving through them. Nothing here knows an algorithm."""
