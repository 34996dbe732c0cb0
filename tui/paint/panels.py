"""What stands beside and under the grid: the state, the pseudo-code, the figures, the legend."""

from collections.abc import Sequence
from itertools import islice

from tui.paint.appearance import Appearance
from tui.paint.scene import CodeLine, Figure, Key, Line, Panel, Role, Scene, Span, Tone, line
from tui.paint.text import flow, joined, width_of, wrap
from tui.words import runs as words

LEAST_CODE = 3  # lines of it that stay when the panels want more room
NARROWEST = 31  # columns, of the side
LEAST_LIST, MOST_TEXT = 5, 12  # lines of a panel


def side(scene: Scene, width: int, height: int) -> list[Line]:
    """For a slide: the panels from the top, the code and the figures at the foot."""
    figures = figure_lines(scene.figures, width)
    code_room = height - len(figures) - lines_needed(scene.panels, width) - 2
    code = code_lines(scene.code, width, max(LEAST_CODE, code_room))
    room = height - len(figures) - len(code) - 2
    top = stack(scene.panels, width, room)
    blank: Line = ()
    return [*top, *[blank] * (room - len(top) + 1), *code, blank, *figures][:height]


def lines_needed(panels: Sequence[Panel], width: int) -> int:
    """All of a plain text, and the beginning of a list."""
    return sum(len(panel_lines(p, width, LEAST_LIST if p.title else MOST_TEXT)) for p in panels)


def stack(panels: Sequence[Panel], width: int, room: int) -> list[Line]:
    """Share the room, taking lines from the longest panel first."""
    wanted = [panel_lines(panel, width, max(room, 0)) for panel in panels]
    heights = [len(lines) for lines in wanted]
    while sum(heights) > max(room, 0):
        # A panel without a title is a message, which is cut last.
        sizes = [
            height if p.title else height - 3 for p, height in zip(panels, heights, strict=True)
        ]
        longest = max((n for n, height in enumerate(heights) if height), key=sizes.__getitem__)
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
            more = line(words.MORE(count=hidden), Tone.MUTED)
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


def code_lines(code: Sequence[CodeLine], width: int, height: int) -> list[Line]:
    """The lines around the faulty one, or else the current one."""
    marked = [n for n, entry in enumerate(code) if entry.faulty]
    marked += [n for n, entry in enumerate(code) if entry.current]
    middle = marked[0] if marked else 0
    nearby = range(max(0, middle - height), min(len(code), middle + height))
    lines: list[Line] = []
    first = 0
    for n in nearby:
        if n == middle:
            first = len(lines) - height // 2
        lines += wrapped_code(code[n], width)
    first = max(0, min(first, len(lines) - height))
    return lines[first : first + height]


def wrapped_code(code: CodeLine, width: int) -> list[Line]:
    if code.faulty:
        tone = Tone.ALARM if code.current else Tone.BAD
    else:
        tone = Tone.CHOSEN if code.current else Tone.MUTED
    signs = (
        Span("▶" if code.current else " ", Tone.ACCENT),
        Span("×" if code.faulty else " ", Tone.BAD),
    )
    text = code.text.lstrip()
    indent = min(len(code.text) - len(text), width // 2)
    room = width - len(signs) - indent
    if width_of(line(text)) <= room:
        return [(*signs, Span(" " * indent), Span(text, tone))]
    first, *rest = wrap(line(text, tone), room - 2)
    return [(*signs, Span(" " * indent), *first), *((Span(" " * (indent + 4)), *r) for r in rest)]


def figure_lines(figures: Sequence[Figure], width: int) -> list[Line]:
    items = ((Span(f"{name} ", Tone.MUTED), Span(value, Tone.STRONG)) for name, value in figures)
    return [joined(group, Span("  ")) for group in flow(items, width, gap=2)]


def caption(scene: Scene, width: int) -> list[Line]:
    """Under a compared run: its figures and, if it is a mistake, the faulty line."""
    fault = [code._replace(text=f" {code.text.strip()}") for code in scene.code if code.faulty]
    return [*figure_lines(scene.figures, width), *code_lines(fault, 2 * width, 1), (), ()][:2]


def legend(keys: Sequence[Key], appearance: Appearance, width: int) -> Line:
    def entry(key: Key, padding: str) -> Line:
        mark = key.symbol or appearance.marks[key.role]
        chip = (
            Span(mark * 2, Tone.MUTED)
            if key.role == Role.WALL and appearance.plain
            else Span(f"{padding}{mark}{padding}", key.role)
        )
        if key.role in (Role.WALL, Role.MIXED) and not appearance.plain:
            chip = Span(" " * (1 + 2 * len(padding)), key.role)
        return chip, Span(f" {key.meaning}")

    for padding, gap in (" ", "   "), (" ", "  "), ("", "  "), ("", " "):
        whole = joined((entry(key, padding) for key in keys), Span(gap))
        if width_of(whole) <= width:
            break
    return whole
