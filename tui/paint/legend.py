"""The line that says what the colours and the numbers mean."""

from collections.abc import Sequence

from tui.paint.appearance import MARKS, Appearance
from tui.paint.scene import SHADES, Key, Line, Role, Span, Tone
from tui.paint.text import joined, width_of

EVIDENT = (Role.WALL, Role.START, Role.GOAL, Role.ROUTE, Role.CURRENT)


def legend(keys: Sequence[Key], appearance: Appearance, width: int) -> Line:
    """It closes up to fit, and then leaves out whole keys, the most evident first."""
    kept = list(keys)
    while kept:
        for padding in " ", "":
            whole = joined((entry(key, appearance, padding) for key in kept), Span("  "))
            if width_of(whole) <= width:
                return whole
        kept.remove(next((key for role in EVIDENT for key in kept if key.role == role), kept[-1]))
    return ()


def entry(key: Key, appearance: Appearance, padding: str) -> Line:
    return *chip(key, appearance, padding), Span(f" {key.meaning}")


def chip(key: Key, appearance: Appearance, padding: str) -> Line:
    if key.role == Role.OUTSIDE:
        return (Span(key.symbol, Tone.MUTED),)
    if key.role == Role.ROUTE and not key.symbol:
        return (Span("━━", Tone.ROUTE),)
    if key.symbol:
        return (Span(f"{padding}{key.symbol}{padding}", key.role),)
    if appearance.plain:
        return (Span(MARKS[key.role], Tone.MUTED if key.role == Role.WALL else key.role),)
    if key.role == SHADES[-1]:
        return tuple(Span(" ", shade) for shade in SHADES[::4])
    return (Span("  ", key.role),)
