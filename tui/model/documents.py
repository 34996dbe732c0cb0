"""A map file, read: its problem, its cases, and what there is to say about it."""

import os
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from solvers.errors import Note, ParseError
from solvers.formats import detect
from solvers.puzzles import Cell, Maze, size_of
from tui.model.disk import FileError, decode, read_file, read_text
from tui.model.problems import PROBLEMS, text_format
from tui.words import say


class Options(NamedTuple):
    """The flags that say how to read a file."""

    problem: str | None = None
    legend: str | None = None
    diagonal: bool = False
    start: Cell | None = None
    goal: Cell | None = None


AS_IT_IS = Options()


class Document(NamedTuple):
    name: str  # as the user gave it
    path: str | None  # absolute; None for a map that was piped in, embedded or just made
    problem: str
    cases: tuple[Any, ...]
    notes: tuple[Note, ...] = ()
    family: detect.MazeFamily = None
    options: Options = AS_IT_IS
    fingerprint: int = 0  # of the bytes read, to notice a change on disk

    def case_index(self, number: int) -> int:
        if not 1 <= number <= len(self.cases):
            raise FileError(
                self.name, say("error.no_such_case", case=number, count=len(self.cases))
            )
        return number - 1

    @property
    def is_scenario(self) -> bool:
        return self.problem == "maze" and self.family is None and self.path is not None

    @property
    def lacks_ends(self) -> bool:
        return self.problem == "maze" and not (self.cases[0].start and self.cases[0].goals)

    def read_as(self) -> str:
        """The family of a maze, in words."""
        if self.family:
            return say(f"note.{self.family.dialect.name}")
        return say("note.scenario") if self.is_scenario else ""

    def remarks(self, bounds: bool = False) -> Iterator[str]:
        yield from map(tell, self.notes)
        kinds = ("remarks", "beyond_bounds")[: 1 + bounds]
        sources = [
            source for kind in kinds if (source := getattr(text_format(self.problem), kind, None))
        ]
        for number, case in enumerate(self.cases, 1):
            for note in (note for source in sources for note in source(case)):
                many = len(self.cases) > 1
                yield say("note.in_case", case=number, note=tell(note)) if many else tell(note)


def tell(note: Note) -> str:
    return say(f"note.{note.kind}", **note.details)


def is_lesson(path: str) -> bool:
    return path.lower().endswith(".toml")


def load(path: str, options: Options = AS_IT_IS) -> Document:
    data = read_file(path)
    return from_bytes(data, path, options, os.path.abspath(path) if os.path.isfile(path) else None)


def from_bytes(
    data: bytes, name: str, options: Options = AS_IT_IS, path: str | None = None
) -> Document:
    if path and is_lesson(path):
        raise FileError(name, say("error.is_lesson"))
    text, notes = decode(data, name)
    legend = None
    if options.legend:
        from solvers.formats.dialects import from_legend

        legend = from_legend(options.legend)

    @cache
    def map_named(map_name: str) -> Maze | None:
        found = next(filter(os.path.isfile, places_for(map_name, path or "")), None)
        return read_map(found) if found else None

    judges: dict[str, Any] = {name: text_format(name) for name in PROBLEMS if name != "maze"}
    try:
        reading = detect.read(text, judges, options.problem, legend, map_named, any(options[1:]))
    except ParseError as error:
        raise FileError.parsing(name, error, text) from None
    document = Document(
        name,
        path,
        reading.problem,
        reading.cases,
        notes + reading.notes,
        reading.family,
        options,
        hash(data),
    )
    return with_maze_flags(document)


def places_for(map_name: str, scenario: str) -> Iterator[str]:
    """Where benchmark sets keep the map that a scenario names."""
    folder, parts = os.path.dirname(scenario), map_name.replace("\\", "/").split("/")
    for base in folder, os.path.join(folder, ".."), os.path.join(folder, "..", ".."):
        yield os.path.join(base, parts[-1])
        yield os.path.join(base, *parts)
        yield os.path.join(base, "maps", parts[-1])
    if scenario.endswith(".map.scen"):
        yield scenario.removesuffix(".scen")


def read_map(path: str) -> Maze:
    from solvers.formats import maze

    text = read_text(path)
    try:
        return maze.parse(text)[0]
    except ParseError as error:
        raise FileError.parsing(path, error, text) from None


def with_maze_flags(document: Document) -> Document:
    options = document.options
    flags = {
        "--legend": options.legend,
        "--diagonal": options.diagonal,
        "--from": options.start,
        "--to": options.goal,
    }
    given = [flag for flag, value in flags.items() if value]
    if not given:
        return document
    if document.problem != "maze":
        raise FileError(
            document.name, say("error.maze_only", problem=document.problem, flag=given[0])
        )
    cases = []
    for maze in document.cases:
        for flag, cell in ("--from", options.start), ("--to", options.goal):
            if cell and not maze.is_open(cell):
                rows, columns = size_of(maze.rows)
                message = say("error.end_blocked", flag=flag, cell=cell, rows=rows, columns=columns)
                raise FileError(document.name, message)
        start, goals = options.start or maze.start, (options.goal,) if options.goal else maze.goals
        cases.append(
            maze._replace(start=start, goals=goals, diagonal=maze.diagonal or options.diagonal)
        )
    return document._replace(cases=tuple(cases))
