"""What a run of a program left behind."""

import itertools
import marshal
from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from solvers.puzzles import Puzzle
from tui.playback.jobs import Job
from tui.problems.problem import AnyProblem
from tui.programs.watching.inside.journal import LENGTH_BYTES, Fact


class Program(NamedTuple):
    path: str
    source: bytes
    by_argument: bool = False  # the map's file as argv[1], not on standard input


class Given(NamedTuple):
    data: bytes  # what the program gets; it may hold several cases
    problem: AnyProblem
    puzzle: Puzzle  # the one on the grid
    rewritten: Callable[[Puzzle], bytes | None]  # another puzzle in the same form
    case: int = 0  # of that puzzle in the data, from 0


def records(data: bytes) -> Iterator[tuple[list[Fact], int]]:
    """What a line did, and the next line, or 0 if it is the same step still."""
    place = 0
    while length := int.from_bytes(data[place : place + LENGTH_BYTES]):
        place += LENGTH_BYTES + length
        try:
            record = marshal.loads(data[place - length : place])
        except (EOFError, ValueError, TypeError):  # the kill came in the middle of it
            return
        yield record


def last_records(data: bytes, count: int) -> Job[bytes]:
    starts: deque[int] = deque([0], maxlen=count + 1)
    for number in itertools.count():
        length = int.from_bytes(data[starts[-1] : starts[-1] + LENGTH_BYTES])
        if not length:
            break
        starts.append(starts[-1] + LENGTH_BYTES + length)
        if number % 5000 == 0:
            yield
    return data[starts[0] : starts[-1]]
