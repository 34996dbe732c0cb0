"""The command palette and the help page, both from the table of keys."""

import re
from collections.abc import Iterator
from functools import partial

from textual.widget import Widget
from textual.widgets import Input

from tui import keys
from tui.dialogs.basic import Listing, text_field
from tui.model.scene import Line, Span, Tone, line
from tui.paint.text import fit
from tui.parts.stepping import Stepping
from tui.screens.keyed import KeyedScreen
from tui.screens.problem import ProblemScreen
from tui.widgets.menu import Item
from tui.words import say

# The help page's sections, each with the contexts whose keys it lists.
SECTIONS = {
    "main": ("main", "what_if", "any"),
    "inspect": ("cursor", "inspect", "two_cursors", "breakpoints"),
    "predict": ("predict", "asking", "guess"),
    "edit": ("walls", "values", "starts", "goals", "numbers", "report", "diagonals", "edit"),
    "compare": ("compare",),
    "lesson": ("lesson", "off_script"),
    "home": ("home",),
}


class Commands(Listing):
    hint = "commands"

    def __init__(self, screen: KeyedScreen) -> None:
        super().__init__(say("key.app.commands"), 14)
        self._target = screen

    def content(self) -> Iterator[Widget]:
        yield from (text_field(), self.menu)

    def on_mount(self) -> None:
        self.menu.offer(list(self._matching("")))

    def on_input_changed(self, event: Input.Changed) -> None:
        self.menu.offer(list(self._matching(event.value.lower())))

    def on_input_submitted(self) -> None:
        self.pick()

    def _matching(self, typed: str) -> Iterator[Item]:
        screen = self._target
        words = re.sub(r"[0-9]+", " ", typed).split()
        number = re.search(r"[0-9]{1,15}", typed)
        if number and isinstance(screen, ProblemScreen):
            stepping, n = screen.part(Stepping), int(number[0])
            phase = say("screen.go_to", place=stepping.phase_name(n))
            for text, also, go in (
                (say("screen.go_to", place=say("screen.step", step=n)), "step", stepping.to_step),
                (phase, "phase", stepping.to_phase),
            ):
                if all(word in f"{text} {also}".lower() for word in words):
                    yield Item(line(text), partial(go, n))
            return
        actions: dict[str, keys.Action] = {}
        for action in keys.available(screen.contexts()):
            actions.setdefault(action.name, action)
        for action in sorted(actions.values(), key=lambda action: bool(action.keys)):
            if not action.name.endswith((".digit", ".commands")) and all(
                word in action.words().lower() for word in words
            ):
                yield Item(
                    (*fit(line(action.words()), 54), Span(" ".join(action.shown_keys), Tone.MUTED)),
                    partial(screen.perform, action.name),
                )


def help_lines(screen: KeyedScreen) -> list[Line]:
    """What is on now comes first."""
    lines = [line(note, Tone.ACCENT) for note in screen.help_notes()]
    active = screen.contexts() - {"any", "main", "what_if", "cursor", "breakpoints"}
    for section in sorted(SECTIONS, key=lambda name: active.isdisjoint(SECTIONS[name])):
        lines += [*[()] * bool(lines), line(say(f"key.section_{section}"), Tone.STRONG)]
        for action in keys.ACTIONS:
            if action.context in SECTIONS[section] and action.keys:
                lines.append(
                    (
                        *fit(line(" " + " ".join(action.shown_keys), Tone.ACCENT), 16),
                        Span(action.words()),
                    )
                )
    return lines
