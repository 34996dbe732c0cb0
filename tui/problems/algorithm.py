"""All that is known of one algorithm, in one place. Each kind of problem adds its own fields."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Never, TypeVar

from tui.paint.listing import Listing
from tui.words import Phrase, runs

Trace = TypeVar("Trace", covariant=True)


@dataclass(frozen=True, eq=False, kw_only=True)
class Algorithm(Generic[Trace]):
    name: str  # as flags and lessons spell it
    title: Phrase
    about: Phrase
    trace: Trace  # the generator function
    code: Listing
    exposed_by: str | None = None  # for a mistake: the bundled map that exposes it
    is_slow: bool = False  # a mistake whose answer is right
    budget: int | None = None  # the steps after which one that may never end is stopped

    @property
    def is_mistake(self) -> bool:
        return self.exposed_by is not None

    @property
    def warning(self) -> str:
        """Empty for a good algorithm."""
        if self.is_slow:
            return runs.SLOW()
        return runs.WRONG() if self.is_mistake else ""


AnyAlgorithm = Algorithm[object]


def source_of(function: Callable[[Never, Never], object]) -> Listing:
    """For a search with no pseudo-code: the file that defines it."""
    lines, index = inspect.findsource(function)
    return Listing.of_source(inspect.getfile(function), lines, index + 1)
