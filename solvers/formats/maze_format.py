"""The maze as a format like the others. `detect` reads more: legends, scenarios and notes."""

from solvers.formats import maze, maze_writer
from solvers.formats.format import Format

FORMAT = Format(
    read=lambda source: (maze.read(source)[0],),
    write=maze_writer.write,
    resembles=lambda source: True,
    remarks=maze.remarks,
)
