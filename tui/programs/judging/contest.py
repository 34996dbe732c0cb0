"""What the judge needs to know of a problem."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from solvers.puzzles import Puzzle
from tui.files.bundled import path_of
from tui.files.documents import load
from tui.problems.problem import AnyProblem, P
from tui.words import Phrase

T = TypeVar("T")
Cases = tuple[Puzzle, ...]  # those of one input


class Trial(NamedTuple):
    about: Phrase
    cases: Cases


class SlowMistake(NamedTuple, Generic[P]):
    name: str
    struggles_with: Callable[[P], bool]


@dataclass(frozen=True)
class Contest(Generic[P]):
    problem: AnyProblem
    trials: Callable[[Random], Iterator[Trial]]  # the small ones first
    # Each gives the simpler cases of one kind, the boldest first, all within the judge's bounds.
    simplifiers: Sequence[Callable[[P], Iterator[P]]]
    # By name, what each classic mistake prints, in each of the forms that it commonly takes.
    mistakes: Mapping[str, Sequence[Callable[[P], str]]]
    slow_mistake: SlowMistake[P] | None = None
    doubtful: Sequence[Trial] = ()  # the statement neither promises these nor rules them out


AnyContest = Contest[Any]


def sample_of(problem: AnyProblem) -> Cases:
    return load(path_of(problem.name, "sample")).cases


def spans(length: int) -> Iterator[slice]:
    """The whole, its halves, its quarters and so on down to single items, each from the end."""
    size = length
    while size:
        for stop in range(length, 0, -size):
            yield slice(max(0, stop - size), stop)
        size //= 2


def without(items: Sequence[T], span: slice) -> tuple[T, ...]:
    return (*items[: span.start], *items[span.stop :])


def lower(number: int, least: int) -> Iterator[int]:
    """From `least` up, closing half of the gap each time."""
    gap = number - least
    while gap > 0:
        yield number - gap
        gap //= 2
