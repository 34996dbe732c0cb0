"""Widgets on the Line API. None knows which problem it shows."""
