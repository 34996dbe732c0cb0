"""Keeping a function's last result, for arguments that are too large to hash."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")


def remembered(function: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
    """Like `lru_cache(1)`, but it compares. That is quick for tuples that share their parts."""
    last: tuple[tuple[*Arguments], T] | None = None

    def again(*arguments: *Arguments) -> T:
        nonlocal last
        known = last  # another thread may replace it
        if known is None or known[0] != arguments:
            known = last = arguments, function(*arguments)
        return known[1]

    return again
