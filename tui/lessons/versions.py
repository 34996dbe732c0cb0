"""A lesson is written in the earliest version that has all its keys, for an older gridviz."""

from collections.abc import Iterable

VERSION = 2  # the latest

# The keys of a stop that version 1 lacks, with the version that brought each.
SINCE = {"skip": 2, "keep_ends": 2, "code": 2, "listing": 2}


def version_for(keys: Iterable[str]) -> int:
    return max((SINCE.get(key, 1) for key in keys), default=1)
