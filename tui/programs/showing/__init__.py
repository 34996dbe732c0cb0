"""A watched program as a run, for the usual screen."""
