"""What is to be shown at one step, in no colours and at no size. Screens and exports draw it."""

from collections.abc import Callable, Iterable, Mapping
from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from solvers.puzzles import Cell


class Role(IntEnum):
    """What a cell is doing. The first five match the marks of `solvers.board`."""

    OUTSIDE = 0
    WALL = auto()
    OPEN = auto()
    FRONTIER = auto()
    DONE = auto()
    CURRENT = auto()
    ROUTE = auto()
    START = auto()
    GOAL = auto()
    OPEN_1 = auto()  # dearer and dearer ground
    OPEN_2 = auto()
    OPEN_3 = auto()
    DONE_1 = auto()
    DONE_2 = auto()
    DONE_3 = auto()
    RIVER = auto()
    RIVER_DONE = auto()
    STARVED = auto()
    UNREACHED = auto()
    MIXED = auto()  # walls and open cells in one dot of an overview
    REFUSED = auto()  # from here on, badges: drawn on top of a cell's own role
    STRAYED = auto()
    BREAKPOINT = auto()
    CHANGED = auto()
    GUESS = auto()
    CURSOR = auto()


class Tone(StrEnum):
    PLAIN = auto()
    MUTED = auto()
    STRONG = auto()
    ACCENT = auto()
    GOOD = auto()
    BAD = auto()
    CHOSEN = auto()
    BAR = auto()
    BAR_STRONG = auto()
    ALARM = auto()


class Span(NamedTuple):
    text: str
    tone: Tone | Role = Tone.PLAIN


Line = tuple[Span, ...]


def line(text: str, tone: Tone | Role = Tone.PLAIN) -> Line:
    return (Span(text, tone),)


class Label(NamedTuple):
    """What is written in a cell, as far as there is room."""

    value: str = ""
    detail: str = ""
    parent: Cell | None = None


class Pin(NamedTuple):
    """A start or a goal, which shows at every size."""

    symbol: str
    role: Role


class Picture(NamedTuple):
    rows: int
    columns: int
    plane: bytes  # a Role for each cell: (r, c) is at origin + r·width + c
    width: int
    origin: int = 0
    margin: int = 0  # how many rings of cells outside the map are shown
    label: Callable[[Cell], Label] = lambda cell: Label()
    label_lines: int = 1  # how many lines its labels want
    pins: Mapping[Cell, Pin] = {}
    spots: Mapping[Cell, Role] = {}  # the few cells whose role is not the plane's
    badges: Mapping[Cell, Role] = {}
    focus: Cell | None = None  # where the action is
    pointer: Cell | None = None  # the way that the focus is looking
    cursor: Cell | None = None
    river: bool = False  # the last row is one
    under_route: bytes = b""  # the plane before a route was drawn on it

    def offset(self, cell: Cell) -> int:
        return self.origin + cell[0] * self.width + cell[1]

    def shows(self, cell: Cell) -> bool:
        low, margin = -self.margin, self.margin
        return low <= cell[0] < self.rows + margin and low <= cell[1] < self.columns + margin

    def role(self, cell: Cell) -> Role:
        return self.spots.get(cell) or ROLES[self.plane[self.offset(cell)]]

    def with_route(self, route: Iterable[Cell]) -> "Picture":
        """In place of any route that it has."""
        under = self.under_route or self.plane
        plane, origin, width, mark = bytearray(under), self.origin, self.width, int(Role.ROUTE)
        for row, column in route:
            plane[origin + row * width + column] = mark
        return self._replace(plane=bytes(plane), under_route=under)

    def with_badges(self, cells: Iterable[Cell], badge: Role) -> "Picture":
        return self._replace(badges={**self.badges, **dict.fromkeys(cells, badge)})


ROLES = list(Role)


class Panel(NamedTuple):
    title: str
    items: tuple[Line, ...]
    flow: bool = False  # the items run on like words, rather than a line each
    more: int = 0  # how many items there are beyond these
    verbatim: bool = False  # a long item is cut, not wrapped


class CodeLine(NamedTuple):
    text: str
    current: bool
    faulty: bool


class Key(NamedTuple):
    """An entry of the legend. It shows `symbol`, or else the role's own mark."""

    role: Role
    meaning: str
    symbol: str = ""


class Figure(NamedTuple):
    name: str
    value: str


class Scene(NamedTuple):
    picture: Picture
    narration: str
    panels: tuple[Panel, ...]
    code: tuple[CodeLine, ...]
    legend: tuple[Key, ...]
    figures: tuple[Figure, ...]

    def asking(self, question: str, picture: Picture, panel: Panel) -> "Scene":
        """With a question in place of all that tells what happens next."""
        code = tuple(entry._replace(current=False) for entry in self.code)
        return self._replace(picture=picture, narration=question, panels=(panel,), code=code)
