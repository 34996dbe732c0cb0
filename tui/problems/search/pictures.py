"""A search's map at any step."""

from collections.abc import Callable, Mapping

from solvers.entries import NONE
from solvers.puzzles import Cell
from solvers.search import Event, Expanded, Improved, Queued, Refused, Retreated
from tui.paint.scene import Label, Picture, Pin, Role
from tui.problems.search.timeline import SearchTimeline, way_between
from tui.words import show


def picture_at(
    timeline: SearchTimeline, step: int, pins: Mapping[Cell, Pin], estimate: Callable[[Cell], float]
) -> Picture:
    entries, informed = timeline.entries, timeline.search.informed
    board, maze = entries.board, entries.board.maze

    def label(cell: Cell) -> Label:
        detail = f"+{show(maze.cost(cell))}" if maze.costs and maze.is_open(cell) else ""
        entry = entries.at(cell, step)
        if entry == NONE:
            return Label(detail=detail)
        if informed:
            detail = f"h{show(estimate(cell))}"
        parent = entries.parent[entry]
        return Label(
            show(entries.cost[entry]), detail, None if parent == NONE else entries.cell(parent)
        )

    return Picture(
        board.rows,
        board.columns,
        timeline.states.roles(step),
        board.width,
        origin=board.index((0, 0)),
        margin=board.margin - 1,
        label=label,
        label_lines=2 if maze.costs or informed else 1,
        pins=pins,
        focus=maze.start,
    )


def with_action(picture: Picture, timeline: SearchTimeline, step: int, event: Event) -> Picture:
    """Mark the cell whose turn it is, and where it looks."""
    match event:
        case Expanded(cell):
            return with_current(picture, cell)
        case Refused(cell, neighbour):
            return with_current(picture, cell, neighbour).with_badges([neighbour], Role.REFUSED)
        case Queued(cell, parent) | Improved(cell, parent) if parent:
            return with_current(picture, parent, cell)
        case Retreated(cell):
            entries = timeline.entries
            entry = entries.at(cell, step)
            if entry != NONE and entries.parent[entry] != NONE:
                return with_current(picture, entries.cell(entries.parent[entry]))
    return picture


def with_current(picture: Picture, cell: Cell, looking_at: Cell | None = None) -> Picture:
    picture = picture._replace(spots={cell: Role.CURRENT}, focus=cell)
    if looking_at and way_between(cell, looking_at):
        return picture._replace(pointer=(looking_at[0] - cell[0], looking_at[1] - cell[1]))
    return picture
