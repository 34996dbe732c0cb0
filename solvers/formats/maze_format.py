"""The maze as a format like the others. `detect` reads more: legends, scenarios and notes."""

from collections.abc import Sequence

from solvers.formats import maze
from solvers.formats.format import Format
from solvers.puzzles import Maze


def write(cases: Sequence[Maze]) -> str:
    from solvers.formats import maze_writer

    return maze_writer.write(cases)


FORMAT = Format(
    read=lambda source: (maze.read(source)[0],),
    write=write,
    resembles=lambda source: True,
    remarks=maze.remarks,
)
