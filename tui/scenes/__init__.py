"""A module a problem, which folds its events into scenes. Nothing here imports Textual."""
