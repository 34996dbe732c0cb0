"""What stands beside and under the grid: the state, the pseudo-code, the figures, the legend."""

from collections.abc import Sequence
from itertools import islice

from tui.model.scene import CodeLine, Figure, Key, Line, Panel, Role, Scene, Span, Tone, line
from tui.paint.look import Look
from tui.paint.text import flow, joined, width_of, wrap
from tui.words import say

LEAST_CODE = 3  # lines of it that stay when the panels want more room


def side(scene: Scene, width: int, height: int) -> list[Line]:
    """The panels from the top, the code and the figures at the foot."""
    figures = figure_lines(scene.figures, width)
    wanted = [panel_lines(panel, width, height) for panel in scene.panels]
    needed = sum(
        min(len(lines), 5 if panel.title else height)
        for panel, lines in zip(scene.panels, wanted, strict=True)
    )
    code_room = max(LEAST_CODE, height - len(figures) - needed - 1)
    code = code_lines(scene.code, code_room)
    room = height - len(figures) - len(code) - bool(code)
    top = stack(scene.panels, wanted, width, room)
    spare = room - len(top)
    blank: list[Line] = [()]
    gap = min(1, spare)
    return [*top, *blank * (spare - gap + bool(code)), *code, *blank * gap, *figures][:height]


def stack(
    panels: Sequence[Panel], wanted: Sequence[list[Line]], width: int, room: int
) -> list[Line]:
    """Share the room, taking lines from the longest panel first."""
    heights = [len(lines) for lines in wanted]
    while sum(heights) > max(room, 0):
        longest = max(
            range(len(heights)), key=lambda n: (heights[n] - 3 * (not panels[n].title), heights[n])
        )
        heights[longest] -= 1
    spaced = sum(heights) + len(heights) - 1 <= room
    lines: list[Line] = []
    for panel, whole, height in zip(panels, wanted, heights, strict=True):
        lines += [()] if lines and spaced else []
        lines += whole if height == len(whole) else panel_lines(panel, width, height)
    return lines


def panel_lines(panel: Panel, width: int, height: int) -> list[Line]:
    title = wrap(line(panel.title, Tone.STRONG), width) if panel.title else []
    room = max(0, height - len(title))
    groups = list(
        islice(flow(panel.items, width) if panel.flow else ([i] for i in panel.items), room)
    )
    while True:
        hidden = panel.more + len(panel.items) - sum(map(len, groups))
        lines = [joined(group, Span(" ")) for group in groups]
        if hidden and panel.title:
            more = line(say("screen.more", count=hidden), Tone.MUTED)
            if lines and width_of(lines[-1]) + 1 + width_of(more) <= width and not panel.verbatim:
                lines[-1] = (*lines[-1], Span(" "), *more)
            else:
                lines.append(more)
        if not panel.verbatim:
            lines = [part for whole in lines for part in wrap(whole, width)]
        if len(lines) <= room or not groups or not panel.title:
            return [*title, *lines][:height]
        groups[-1].pop()
        if not groups[-1]:
            groups.pop()


def code_lines(code: Sequence[CodeLine], height: int) -> list[Line]:
    lines: list[Line] = []
    for text, current, faulty in code:
        tone = (
            Tone.ALARM
            if current and faulty
            else Tone.BAD
            if faulty
            else Tone.CHOSEN
            if current
            else Tone.MUTED
        )
        sign = Span("▶" if current else " ", Tone.ACCENT), Span("×" if faulty else " ", Tone.BAD)
        indent = len(text) - len(text.lstrip())
        lines.append((*sign, Span(" " * indent), Span(text[indent:], tone)))
    shown = next((n for n, entry in enumerate(code) if entry.faulty), None)
    if shown is None:
        shown = next((n for n, entry in enumerate(code) if entry.current), 0)
    first = max(0, min(shown - height // 2, len(lines) - height))
    return lines[first : first + height]


def figure_lines(figures: Sequence[Figure], width: int) -> list[Line]:
    items = ((Span(f"{name} ", Tone.MUTED), Span(value, Tone.STRONG)) for name, value in figures)
    return [joined(group, Span("  ")) for group in flow(items, width, gap=2)]


def caption(scene: Scene, width: int) -> list[Line]:
    """Under a compared run: its figures and, if it is a mistake, the faulty line."""
    fault = [code._replace(text=f" {code.text.strip()}") for code in scene.code if code.faulty]
    return [*figure_lines(scene.figures, width), *code_lines(fault, 1), (), ()][:2]


def legend(keys: Sequence[Key], look: Look, width: int) -> Line:
    def entry(key: Key, padding: str) -> Line:
        mark = key.symbol or look.marks[key.role]
        chip = (
            Span(mark * 2, Tone.MUTED)
            if key.role == Role.WALL and look.plain
            else Span(f"{padding}{mark}{padding}", key.role)
        )
        if key.role in (Role.WALL, Role.MIXED) and not look.plain:
            chip = Span(" " * (1 + 2 * len(padding)), key.role)
        return chip, Span(f" {key.meaning}")

    for padding, gap in (" ", "   "), (" ", "  "), ("", "  "), ("", " "):
        whole = joined((entry(key, padding) for key in keys), Span(gap))
        if width_of(whole) <= width:
            break
    return whole
