"""What a watched program did, in the map's own coordinates. Every value is text, and is short."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from solvers.puzzles import Cell
from tui.words import Phrase

MEMBER = "✓"  # the value of a cell that is in a set


class Hints(NamedTuple):
    """The user's corrections. None leaves a thing to be found, and "" says that there is none."""

    table: str | None = None
    frontier: str | None = None
    cell: str | None = None  # the variables that hold it: "r,c", row first, or one name for a pair


class Order(Enum):
    QUEUE = auto()
    STACK = auto()
    HEAP = auto()


class Possible(NamedTuple):
    """What each hint might be."""

    tables: tuple[str, ...]
    frontiers: tuple[str, ...]
    cells: tuple[str, ...]


class Findings(NamedTuple):
    tables: tuple[str, ...]  # the most telling first, and a copy of the map last
    frontier: str | None
    order: Order | None
    cell: str | None  # spelt as a hint is; None where it is the last taken, or is not known
    doubts: tuple[Phrase, ...]  # whole sentences, on what is left out because it is not sure
    possible: Possible


class Oddity(Enum):
    WRAPS = auto()  # a negative index, which counts from the other end
    OUTSIDE = auto()  # a write that lands beyond the map, and beyond any border of the program's
    SHARED_ROWS = auto()  # one write changes several rows, for they are one list


class Access(NamedTuple):
    table: str
    cell: Cell  # that the program asked for, which may be off the map
    lands: tuple[Cell, ...]  # the cells of the map that it really touched
    value: str  # read or written; for a set, MEMBER or ""
    oddity: Oddity | None = None


class Filled(NamedTuple):
    """A table is made, or many of its cells change at once."""

    table: str
    values: Mapping[Cell, str]  # of all the map's cells that it now has


class Entry(NamedTuple):
    number: int  # of its arrival in the frontier
    cell: Cell | None
    text: str  # what it holds besides the cell
    rank: tuple[float, ...] = ()  # in a heap or a queue, the least leaves first; empty if not known


class Ran(NamedTuple):
    """One line, or one turn of a loop's heading, with all that it did."""

    line: int  # from 1
    filled: tuple[Filled, ...] = ()
    reads: tuple[Access, ...] = ()
    writes: tuple[Access, ...] = ()
    put: tuple[Entry, ...] = ()
    taken: tuple[Entry, ...] = ()
    dropped: tuple[Entry, ...] = ()  # the frontier is cleared, or replaced
    cell: Cell | None = None  # the current one, after this line
    variables: tuple[tuple[str, str | None], ...] = ()  # plain ones that change; None goes away
    printed: str = ""


class Ending(Enum):
    FINISHED = auto()
    RAISED = auto()  # or it has a syntax error, or exits with a status other than 0
    OUT_OF_STEPS = auto()
    OUT_OF_TIME = auto()
    OUT_OF_MEMORY = auto()
    TOO_MUCH_OUTPUT = auto()


class Ended(NamedTuple):
    how: Ending
    output: str  # all of it
    line: int | None = None  # where it was, unless it finished
    error: str = ""  # such as "IndexError: list index out of range"
    access: Access | None = None  # the one that raised, if one did
    limit: int = 0  # that it ran into: lines, seconds or bytes
