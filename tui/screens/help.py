"""The help page, from the bindings themselves."""

from collections.abc import Iterator, Sequence

from textual.binding import Binding

from tui.dialogs.page import Page
from tui.paint.scene import Line, Span, Tone, line
from tui.paint.text import fit
from tui.screens.base import HelpSection
from tui.widgets.keys import Bindings, keys_of, translated
from tui.words import keys

KEYS_WIDTH = 16


def help_page(notes: Sequence[str], sections: Sequence[HelpSection]) -> Page:
    """What is on now comes first."""
    lines = [line(note, Tone.ACCENT) for note in notes]
    for section in sorted(sections, key=lambda section: not section.is_on):
        if lines:
            lines.append(())
        lines.append(line(section.title(), Tone.STRONG))
        lines.extend(key_lines(section.bindings))
    return Page(keys.HELP.help(), lines)


def key_lines(bindings: Bindings) -> Iterator[Line]:
    by_meaning: dict[str, list[Binding]] = {}
    for binding in Binding.make_bindings(bindings):
        if binding.tooltip:
            by_meaning.setdefault(binding.tooltip, []).append(binding)
    for meaning, same in by_meaning.items():
        shown = line(f" {keys_of(same)}", Tone.ACCENT)
        yield *fit(shown, KEYS_WIDTH), Span(translated(meaning))
