"""Which character means what in a maze. A new dialect is one line of DIALECTS."""

import re
from typing import NamedTuple

WHOLE_WORDS = ("-1", "inf", "nan", "na")  # in a legend; any other value is a set of characters


class Dialect(NamedTuple):
    name: str
    wall: str
    open: str
    start: str = ""
    goal: str = ""
    corners: bool = False  # unmarked, it runs from the top left to the bottom right
    ragged: bool = False  # a short row is padded with open cells
    costs: bool = False  # any other number is the cost of entering
    sized: bool = True  # a first line of two numbers may be the size

    @property
    def symbols(self) -> str:
        return self.wall + self.open + self.start + self.goal

    def meaning(self, symbol: str) -> str | None:
        """One of # . S G. Letters match in either case, the exact one first."""
        for spelling in symbol, symbol.swapcase():
            for meaning, field in zip("#.SG", self[1:5], strict=True):
                if spelling in ([field] if field.lower() in WHOLE_WORDS else list(field)):
                    return meaning
        return None


# A text is in the first dialect that has all its symbols.
DIALECTS = (
    Dialect("cs50", "#", " ", "A", "B", ragged=True),
    Dialect("contest", "#", ".", "A", "B"),
    Dialect("contest", "#", ".", "S", "E"),
    Dialect("contest", "#", ".", "S", "G"),
    Dialect("contest", "#", ".", "S", "T"),
    Dialect("pacman", "%", " oG", "P", "."),
    Dialect("stanford", "@", "-", corners=True),
    Dialect("drawn", "#█", " ", "SA", "EGB", ragged=True),
)
BINARY = Dialect("binary", "1", "0", "SA", "GEBT", corners=True)
WEIGHTED = Dialect("weighted", "#", "", "SA", "GEBT", corners=True, costs=True)
MOVING_AI = Dialect("movingai", "@OTW", ".GS")


def from_legend(legend: str) -> Dialect:
    """Read `wall=#,open=.,start=S,goal=E`. Raises ValueError with the part that is wrong."""
    given: dict[str, str] = {}
    for part in re.split(r",(?=\s*\w+\s*=)", legend):
        role, _, symbols = part.partition("=")
        role = role.strip().lower()
        if (role, symbols) != ("size", "none"):
            symbols = " " if symbols == "space" else symbols
            taken = {symbol for other in given.values() for symbol in other}
            if (
                role not in Dialect._fields[1:5]
                or role in given
                or not symbols
                or taken & set(symbols)
            ):
                raise ValueError(part)
        given[role] = "" if role == "size" else symbols
    taken = set("".join(given.values()).upper())
    usual = {"wall": "#", "open": ".", "start": "SA", "goal": "GEBT"}
    wall, floor, start, goal = (
        given.get(role) or "".join(symbol for symbol in symbols if symbol not in taken)
        for role, symbols in usual.items()
    )
    return Dialect(
        "legend", wall, floor, start, goal,
        corners="start" not in given and "goal" not in given,
        ragged=" " in floor, costs="open" not in given, sized="size" not in given,
    )  # fmt: skip
