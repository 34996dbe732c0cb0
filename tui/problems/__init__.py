"""A package a problem, with its algorithms, scenes, editor and words. `search` is shared."""
