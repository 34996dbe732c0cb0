"""What the numbers in a table mean: walls and floor, codes for the ends too, or costs.

Each kind is a function that gives None if the table does not fit it. `meaning_of` chooses.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from solvers.errors import Note
from solvers.formats.dialects import BINARY, WEIGHTED, Dialect
from solvers.formats.table import Table

ZERO_OR_ONE = r"(?i)\+?[01](\.0*)?(e\+?0+)?"
MARKED_COST = r"(?i)[SG]{1,2}\d"


class Meaning(NamedTuple):
    dialect: Dialect
    notes: tuple[Note, ...] = ()


def meaning_of(table: Table, legend: Dialect | None) -> Meaning:
    words = table.words()
    if legend:
        return Meaning(completed(legend, words))
    return next(filter(None, (fitted(table, words) for fitted in KINDS)), Meaning(WEIGHTED))


def completed(legend: Dialect, words: set[str]) -> Dialect:
    """A legend that names only the ends leaves a 0/1 matrix what it was."""
    others = {word for word in words if legend.meaning(word) not in ("S", "G")}
    if legend.ends_only and not has_costs(others) and not beyond_binary(others):
        return legend._replace(wall=BINARY.wall, open=BINARY.open, costs=False)
    return legend


def has_costs(words: set[str]) -> bool:
    return "#" in words or any(re.match(MARKED_COST, word) for word in words)


def beyond_binary(words: set[str]) -> list[str]:
    numbers = (word for word in words if any(map(str.isdigit, word)))
    return sorted(word for word in numbers if not re.fullmatch(ZERO_OR_ONE, word))


def marked_costs(table: Table, words: set[str]) -> Meaning | None:
    return Meaning(WEIGHTED) if has_costs(words) else None


def zeros_and_ones(table: Table, words: set[str]) -> Meaning | None:
    return None if beyond_binary(words) else Meaning(BINARY)


def coded_ends(table: Table, words: set[str]) -> Meaning | None:
    """Zeros and ones, and two other digits that stand once each."""
    codes = sorted(words - {"0", "1"})
    if len(codes) != 2 or not all(re.fullmatch("[2-9]", code) for code in codes):
        return None
    if any(table.count(code) != 1 for code in codes) or 5 * table.count("0") < table.area:
        return None
    start, goal = codes
    dialect = BINARY._replace(start=start, goal=goal)
    return Meaning(dialect, (Note("codes_may_be_costs", {"start": start, "goal": goal}),))


def block_with_a_slip(table: Table, words: set[str]) -> Meaning | None:
    """So nearly all 0 and 1 that any other digit is an error, not a cost."""
    if "0" not in words or table.separator:
        return None
    return Meaning(BINARY) if 4 * (table.count("0") + table.count("1")) >= 3 * table.area else None


KINDS: tuple[Callable[[Table, set[str]], Meaning | None], ...] = (
    marked_costs, zeros_and_ones, coded_ends, block_with_a_slip,
)  # fmt: skip
