"""The strip of directions, the answer, and the legs of a journey."""

from collections.abc import Sequence

from solvers.puzzles import Answer, Route
from tui.paint.scene import Headline, Panel, Role, Tone, line
from tui.problems.doctor import words
from tui.problems.presenter import LISTED

ARROWS = {"NORTH": "↑", "SOUTH": "↓", "WEST": "←", "EAST": "→"}


def leg_name(directions: Sequence[str], leg: int) -> str:
    return f"{leg + 1}{ARROWS[directions[leg]]}{words.WAYS[directions[leg]]()}"


def report(directions: Sequence[str], leg: int) -> Panel:
    first = max(0, leg - 2)
    items = []
    for at in range(first, min(first + LISTED, len(directions))):
        tone = Tone.MUTED if at < leg else Tone.PLAIN
        items.append(line(leg_name(directions, at), Role.CURRENT if at == leg else tone))
    return Panel(words.REPORT(), tuple(items), flow=True, more=len(directions) - first - len(items))


def positions_headline(answer: Answer) -> Headline:
    return Headline(str(answer.value), words.POSITIONS())


def journey(directions: Sequence[str], turns: Route) -> Panel:
    legs = range(len(turns) - 1)
    items = []
    for leg in legs[::-1][:LISTED]:
        (row, column), end = turns[leg], turns[leg + 1]
        length = abs(end[0] - row) + abs(end[1] - column)
        items.append(line(words.LEG(leg=leg_name(directions, leg), length=length, cell=end)))
    return Panel(words.LEGS(), tuple(items), more=len(legs) - len(items))
