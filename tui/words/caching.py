"""A cache for functions that put things into words."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar, TypeVarTuple

from tui.words import language

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")

SIZE = 256


def cached_by_language(function: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
    """A plain `lru_cache` would go on giving English after a change to Chinese."""

    @lru_cache(SIZE)
    def in_language(code: str, arguments: tuple[*Arguments]) -> T:
        return function(*arguments)

    @wraps(function)
    def cached(*arguments: *Arguments) -> T:
        return in_language(language(), arguments)

    return cached
