"""Deciding from its content which problem a text is."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

from solvers.errors import Note, ParseError
from solvers.formats.scanner import opening
from solvers.formats.source import SourceText
from solvers.limits import MAX_CELLS
from solvers.puzzles import Maze, Puzzle

if TYPE_CHECKING:
    from solvers.formats.dialects import Dialect
    from solvers.formats.families import Family

    MazeFamily = Family | None
else:
    MazeFamily = object  # judge input never needs the maze readers, so they are not loaded for it

SAMPLE = 200_000  # characters


class Judge(Protocol):
    """The format of a contest problem."""

    @property
    def read(self) -> Callable[[SourceText], tuple[Puzzle, ...]]: ...

    @property
    def resembles(self) -> Callable[[SourceText], bool]: ...


class Reading(NamedTuple):
    problem: str
    cases: tuple[Puzzle, ...]
    notes: tuple[Note, ...] = ()
    family: MazeFamily = None  # of a maze; a scenario has none


def read(
    text: str,
    judges: Mapping[str, Callable[[], Judge]],  # each is loaded only if it is tried
    problem: str | None = None,
    legend: "Dialect | None" = None,
    map_named: Callable[[str], Maze | None] = lambda name: None,
    maze_wanted: bool = False,  # it settles a doubt
) -> Reading:
    """Judge input if it reads whole; that judge's error if it only looks so; else a maze."""
    if len(text) > 2 * MAX_CELLS and problem not in judges:
        beginning = SourceText(text[:SAMPLE])
        if problem or not any(judge().resembles(beginning) for judge in judges.values()):
            from solvers.formats.families import refuse_if_huge

            refuse_if_huge(beginning, len(text) / SAMPLE)
    source = SourceText(text, legend.symbols if legend else None)
    if next(source.filled(), None) is None:
        raise ParseError("no_map" if source.skipped else "empty")
    if problem and problem in judges:
        return Reading(problem, judges[problem]().read(source), tuple(source.notes()))
    if problem is None and legend is None and not is_plainly_a_grid(source):
        errors: dict[str, ParseError] = {}
        for name, judge in judges.items():
            try:
                cases = judge().read(source)
            except ParseError as error:
                errors[name] = error
                continue
            doubt = also_a_maze(source, name)
            if doubt and maze_wanted:
                return read_maze(source, None, map_named)
            return Reading(name, cases, (*source.notes(), *doubt))
        for name, fault in errors.items():
            if judges[name]().resembles(source):
                raise fault
    reading = read_maze(source, legend, map_named)
    if problem is None and reading.family and reading.family.dialect.name == "weighted":
        (maze,) = reading.cases
        if 1 in (len(maze.rows), len(maze.rows[0])):
            return reading._replace(notes=(*reading.notes, Note("may_be_broken_mouse")))
    return reading


def read_maze(
    source: SourceText, legend: "Dialect | None", map_named: Callable[[str], Maze | None]
) -> Reading:
    from solvers.formats import maze, movingai

    if movingai.begins_with(source, "version"):
        return Reading("maze", movingai.read_scenario(source, map_named), tuple(source.notes()))
    puzzle, family = maze.read(source, legend)
    return Reading("maze", (puzzle,), (*source.notes(), *family.notes), family)


def is_plainly_a_grid(source: SourceText) -> bool:
    """Cells that a judge could read as numbers: rows such as 001, or a wide table of digits."""
    lines = opening(source, 50)
    if len(lines) >= 5 and min(map(len, lines[:5])) >= 200 and len(lines[0][0]) == 1:
        return True
    words = [word for line in lines for word in line]
    block = len(words) == len(lines) and len(set(map(len, words))) == 1
    return block and any(len(word) > 1 and word[0] == "0" for word in words)


def also_a_maze(source: SourceText, problem: str) -> list[Note]:
    """A rectangle of numbers that reads as judge input may have been meant as a grid."""
    rows = opening(source, 5)[1:]  # the first line may be the size
    shapes = {len(row) if len(row) > 1 else len(row[0]) for row in rows}
    if len(shapes) != 1 or shapes == {1} or not rows[0][0].isdigit():
        return []
    try:
        read_maze(source, None, lambda name: None)
    except ParseError:
        return []
    return [Note("may_be_maze", {"problem": problem})]
