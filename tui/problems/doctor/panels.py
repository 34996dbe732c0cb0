"""The strip of directions, the answer, and the legs of a journey."""

from collections.abc import Sequence

from solvers.puzzles import Answer, Cell, Route
from tui.paint.scene import Headline, Line, Panel, Role, Tone, line
from tui.problems.doctor import words
from tui.problems.presenter import LISTED
from tui.words.caching import cached_by_language

ARROWS = {"NORTH": "↑", "SOUTH": "↓", "WEST": "←", "EAST": "→"}


def leg_name(leg: int, direction: str) -> str:
    return f"{leg + 1}{ARROWS[direction]}{words.WAYS[direction]()}"


@cached_by_language
def report(directions: tuple[str, ...], leg: int) -> Panel:
    first = max(0, leg - 2)
    items = []
    for at in range(first, min(first + LISTED, len(directions))):
        tone = Tone.MUTED if at < leg else Tone.PLAIN
        items.append(line(leg_name(at, directions[at]), Role.CURRENT if at == leg else tone))
    return Panel(words.REPORT(), tuple(items), flow=True, more=len(directions) - first - len(items))


def positions_headline(answer: Answer) -> Headline:
    return Headline(str(answer.value), words.POSITIONS())


def journey(directions: Sequence[str], turns: Route) -> Panel:
    legs = range(len(turns) - 1)
    items = tuple(
        leg_line(leg, directions[leg], turns[leg], turns[leg + 1]) for leg in legs[::-1][:LISTED]
    )
    return Panel(words.LEGS(), items, more=len(legs) - len(items))


@cached_by_language  # journeys to neighbouring cells share most of their legs
def leg_line(leg: int, direction: str, start: Cell, end: Cell) -> Line:
    length = abs(end[0] - start[0]) + abs(end[1] - start[1])
    return line(words.LEG(leg=leg_name(leg, direction), length=length, cell=end))
