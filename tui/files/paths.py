"""Paths as people give them."""

import os


def typed_path(text: str) -> str:
    """As typed, or as a file manager pastes it: in quotes."""
    return os.path.expanduser(text.replace("\0", "").strip().strip("\"'"))
