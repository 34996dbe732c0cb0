"""The line that says what the colours and the numbers mean."""

from collections.abc import Sequence

from tui.paint.appearance import MARKS, Appearance
from tui.paint.scene import SHADES, Key, Line, Role, Span, Tone
from tui.paint.text import joined, width_of


def legend(keys: Sequence[Key], appearance: Appearance, width: int) -> Line:
    """It closes up to fit, and then leaves out whole keys from the end."""
    for count in reversed(range(len(keys) + 1)):
        for padding, gap in (" ", "  "), ("", "  "):
            whole = joined((entry(key, appearance, padding) for key in keys[:count]), Span(gap))
            if width_of(whole) <= width:
                return whole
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
