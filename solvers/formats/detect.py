"""Deciding from its content which problem a text is."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

from solvers.errors import Note, ParseError
from solvers.formats.scanner import opening
from solvers.formats.source import SourceText, own_legend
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

    @property
    def regroups(self) -> Callable[[SourceText], bool]: ...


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
    skip: str | None = None,
) -> Reading:
    """Judge input if it reads whole; that judge's error if it only looks so; else a maze."""
    if legend is None and own_legend(text):
        from solvers.formats.maze import legend_in

        legend = legend_in(text)
    if len(text) > 2 * MAX_CELLS and problem not in judges:
        beginning = SourceText(text[:SAMPLE])
        if problem or not any(judge().resembles(beginning) for judge in judges.values()):
            from solvers.formats.families import refuse_if_huge

            refuse_if_huge(beginning, len(text) / SAMPLE)
    source = SourceText(text, legend.symbols if legend else None, skip)
    listed = problem not in judges and is_listing(source)
    if not listed and next(source.filled(), None) is None:
        raise ParseError("no_map" if source.skipped else "empty")
    if problem and problem in judges:
        return Reading(problem, judges[problem]().read(source), tuple(source.notes()))
    undecided = problem is None and legend is None
    if listed:
        try:
            return read_maze(source, legend, map_named)
        except ParseError:
            if undecided and (judged := read_whole(source, judges, {})):
                return judged
            raise
    if undecided and not is_plainly_a_grid(source):
        errors: dict[str, ParseError] = {}
        if judged := read_whole(source, judges, errors):
            return judged_or_maze(source, judged, judges[judged.problem](), maze_wanted)
        for name, fault in errors.items():
            if judges[name]().resembles(source):
                raise fault
    reading = read_maze(source, legend, map_named)
    if problem is None and reading.family and reading.family.dialect.name == "weighted":
        (maze,) = reading.cases
        if 1 in (len(maze.rows), len(maze.rows[0])):
            return reading._replace(notes=(*reading.notes, Note("may_be_broken_mouse")))
    return reading


def read_whole(
    source: SourceText, judges: Mapping[str, Callable[[], Judge]], errors: dict[str, ParseError]
) -> Reading | None:
    """By the first judge that can. The others' faults are put in `errors`."""
    for name, judge in judges.items():
        try:
            return Reading(name, judge().read(source), tuple(source.notes()))
        except ParseError as error:
            errors[name] = error.with_traceback(None)  # which would keep the whole text alive
    return None


def judged_or_maze(source: SourceText, judged: Reading, judge: Judge, maze_wanted: bool) -> Reading:
    """A reading that has to regroup the lines loses to a size over a map of that size."""
    regrouped, rectangle = judge.regroups(source), is_rectangle_of_numbers(source)
    maze = as_maze(source) if rectangle or (regrouped and may_state_size(source)) else None
    if maze is None:
        return judged
    if regrouped and maze.family and maze.family.size:
        doubt = Note("may_be_judge_input", {"problem": judged.problem})
        return maze if maze_wanted else maze._replace(notes=(*maze.notes, doubt))
    if not rectangle:
        return judged
    doubt = Note("may_be_maze", {"problem": judged.problem})
    return maze if maze_wanted else judged._replace(notes=(*judged.notes, doubt))


def may_state_size(source: SourceText) -> bool:
    lines = opening(source, 4)
    return len(lines) > 1 and len(lines[0]) in (1, 2, 6)


def is_listing(source: SourceText) -> bool:
    if not source.has_brackets:
        return False
    from solvers.formats import listings

    return listings.opens_in(source)


def as_maze(source: SourceText) -> Reading | None:
    try:
        return read_maze(source, None, lambda name: None)
    except ParseError:
        return None


def read_maze(
    source: SourceText, legend: "Dialect | None", map_named: Callable[[str], Maze | None]
) -> Reading:
    from solvers.formats import maze, movingai

    if movingai.begins_with(source, "version") and not maze.is_object(source):
        return Reading("maze", movingai.read_scenario(source, map_named), tuple(source.notes()))
    puzzle, family = maze.read(source, legend)
    skipped = [] if family.table.listed else source.notes()
    return Reading("maze", (puzzle,), (*skipped, *family.notes), family)


def is_plainly_a_grid(source: SourceText) -> bool:
    """Cells that a judge could read as numbers: rows such as 001, or a wide table of digits."""
    lines = opening(source, 50)
    if len(lines) >= 5 and min(map(len, lines[:5])) >= 200 and len(lines[0][0]) == 1:
        return True
    words = [word for line in lines for word in line]
    block = len(words) == len(lines) and len(set(map(len, words))) == 1
    return block and any(len(word) > 1 and word[0] == "0" for word in words)


def is_rectangle_of_numbers(source: SourceText) -> bool:
    """Judge input of this shape may have been meant as a grid."""
    rows = opening(source, 5)[1:]  # the first line may be the size
    shapes = {len(row) if len(row) > 1 else len(row[0]) for row in rows}
    numeric = all(any(map(str.isdigit, "".join(row))) for row in rows)
    return numeric and len(shapes) == 1 and shapes != {1} and rows[0][0].isdigit()
