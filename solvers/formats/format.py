"""What the rest of the program needs of a problem's text format."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from solvers.errors import Note
from solvers.formats.source import SourceText

P = TypeVar("P")


def no_notes(case: object) -> Iterable[Note]:
    return ()


def never(source: SourceText) -> bool:
    return False


class Format(NamedTuple, Generic[P]):
    read: Callable[[SourceText], tuple[P, ...]]  # the cases; it raises ParseError
    write: Callable[[Sequence[P]], str]
    resembles: Callable[[SourceText], bool]  # whether a broken text was meant as this format
    remarks: Callable[[P], Iterable[Note]] = no_notes  # on a case that is odd but allowed
    beyond_bounds: Callable[[P], Iterable[Note]] = no_notes
    regroups: Callable[[SourceText], bool] = never  # whether `read` ignored the text's lines
