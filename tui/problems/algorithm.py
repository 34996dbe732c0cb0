"""All that is known of one algorithm, in one place. Each kind of problem adds its own fields."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Never, TypeVar

from tui.paint.listing import Listing
from tui.words import Phrase

Trace = TypeVar("Trace", covariant=True)


@dataclass(frozen=True, eq=False, kw_only=True)
class Algorithm(Generic[Trace]):
    name: str  # as flags and lessons spell it
    title: Phrase
    about: Phrase
    trace: Trace  # the generator function
    code: Listing
    exposed_by: str | None = None  # for a mistake: the bundled map that exposes it

    @property
    def is_mistake(self) -> bool:
        return self.exposed_by is not None


AnyAlgorithm = Algorithm[object]


def source_of(function: Callable[[Never, Never], object]) -> Listing:
    """For a search with no pseudo-code: the file that defines it."""
    lines, index = inspect.findsource(function)
    return Listing.of_source(inspect.getfile(function), lines, index + 1)
