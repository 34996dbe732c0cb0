"""The classic wrong solutions, written to be run. Each marks its fault with WRONG or SLOW."""
