"""What a stop shows of its run, as keys of its table: the numbers, the zoom, the panels."""

from solvers.puzzles import size_of
from tui.lessons.faults import KeyFault
from tui.lessons.fields import Fields
from tui.lessons.lesson import Stop
from tui.paint.scene import Number
from tui.words import lessons as words
from tui.workspace.framing import Framing

VIEW_KEYS = ("numbers", "zoom", "centre", "grid_alone", "inspect", "inspect_side")
NUMBERS = {
    "cost": Number.COST,
    "f": Number.SUM,
    "h": Number.ESTIMATE,
    "order": Number.ORDER,
    "price": Number.PRICE,
    "none": Number.NONE,
}
SIDES = {"left": 0, "right": 1}


def read_view(fields: Fields, stop: Stop) -> None:
    """Into `stop`, whose map and algorithms are read."""
    stop.number = fields.choice("numbers", NUMBERS) or Number.COST
    stop.framing = Framing(
        fields.amount("zoom"),
        fields.cell("centre"),
        fields.flag("grid_alone"),
        fields.cell("inspect"),
        fields.choice("inspect_side", SIDES) or 0,
    )
    if stop.framing.side and stop.compared_with is None:
        raise KeyFault("inspect_side", words.NO_RIGHT_SIDE())
    if cell := stop.framing.inspected:
        rows, columns = size_of(
            (stop.original if stop.framing.side and stop.original else stop.puzzle).rows
        )
        if not (-1 <= cell[0] <= rows and -1 <= cell[1] <= columns):  # a mistake may stray so far
            raise KeyFault("inspect", words.OFF_THE_MAP(cell=cell, rows=rows, columns=columns))


def view_keys(stop: Stop) -> dict[str, object]:
    zoom, centre, grid_alone, inspected, side = stop.framing
    number = next(name for name, each in NUMBERS.items() if each == stop.number)
    return {
        "numbers": None if stop.number == Number.COST else number,
        "zoom": zoom,
        "centre": centre,
        "grid_alone": grid_alone,
        "inspect": inspected,
        "inspect_side": "right" if side else None,
    }
