"""Writing a maze: in the dialect it came in if that can hold it, else in one that holds any."""

from collections.abc import Sequence

from solvers.errors import ParseError
from solvers.formats.families import Family
from solvers.formats.maze import read
from solvers.formats.source import SourceText
from solvers.puzzles import Cell, Maze, size_of


def write(cases: Sequence[Maze]) -> str:
    """A contest maze or, with costs, numbers in which S5 is a start on a cell that costs 5."""
    (maze,) = cases
    numeric = bool(maze.costs) or maze.start in maze.goals
    grid = cells_as(maze, "#", None if numeric else ".")
    for mark, (row, column) in reversed(ends_of(maze)):
        if maze.is_open((row, column)):
            grid[row][column] = mark + grid[row][column] if numeric else mark
    return text_of(["{} {}".format(*size_of(maze.rows))], grid, " " if numeric else "")


def write_like(maze: Maze, family: Family) -> str | None:
    """The maze in the family's own dialect; None if that would not read back the same."""
    dialect, table = family.dialect, family.table
    rows, columns = size_of(maze.rows)
    grid = cells_as(maze, dialect.wall[:1], None if maze.costs else dialect.open[:1] or None)
    meanings = {word: dialect.meaning(word) for word in table.words()}
    for new, old, kinds in zip(grid, table.rows, maze.rows, strict=False):
        for column, (word, kind) in enumerate(zip(old, kinds, strict=False)):
            if meanings[word] == kind and not maze.costs:  # a tree stays a tree, a ghost a ghost
                new[column] = word
    corners = {("S", (0, 0)), ("G", (rows - 1, columns - 1))}
    ends = ends_of(maze)
    if not (dialect.corners and set(ends) == corners and not {"S", "G"} & set(meanings.values())):
        usual = {"S": dialect.start[:1], "G": dialect.goal[:1]}
        usual |= {
            meaning: word for word, meaning in meanings.items() if meaning in usual and meaning
        }
        for mark, (row, column) in ends:
            grid[row][column] = usual[mark]
    header = [f"{rows} {columns}"] if family.size else []
    if dialect.name == "movingai":
        header = ["type octile", f"height {rows}", f"width {columns}", "map"]
    text = text_of(header, grid, table.separator)
    legend = dialect if dialect.name == "legend" else None
    try:
        again, _ = read(SourceText(text, legend.symbols if legend else None), legend)
    except ParseError:
        return None
    return text if again == maze._replace(diagonal=False) else None


def cells_as(maze: Maze, wall: str, floor: str | None) -> list[list[str]]:
    """Each cell's text; an open cell is its cost unless `floor` is given."""
    return [
        [wall if kind == "#" else floor or str(maze.cost((r, c))) for c, kind in enumerate(row)]
        for r, row in enumerate(maze.rows)
    ]


def ends_of(maze: Maze) -> list[tuple[str, Cell]]:
    return ([("S", maze.start)] if maze.start else []) + [("G", goal) for goal in maze.goals]


def text_of(header: list[str], grid: list[list[str]], separator: str) -> str:
    return "\n".join([*header, *map(separator.join, grid)]) + "\n"
