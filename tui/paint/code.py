"""The code panel."""

from collections.abc import Sequence
from functools import lru_cache

from tui.paint.scene import CodeLine, Line, Span, Tone, line
from tui.paint.text import fit, heading, width_of, wrap
from tui.words import runs as words


def code_panel(code: Sequence[CodeLine], width: int, height: int) -> list[Line]:
    """A heading, which says if lines are left out, over at most `height` lines."""
    is_whole = len(code) <= height and sum(len(wrapped_code(c, width)) for c in code) <= height
    title = words.CODE() if is_whole else words.PART_OF_CODE()
    return [heading(title, width), *code_lines(code, width, height)]


def code_lines(code: Sequence[CodeLine], width: int, height: int) -> list[Line]:
    """The lines around the faulty one, or else the current one."""
    marked = [n for n, entry in enumerate(code) if entry.faulty]
    marked += [n for n, entry in enumerate(code) if entry.current]
    middle = marked[0] if marked else 0
    lines: list[Line] = []
    first = 0
    for n in range(max(0, middle - height), min(len(code), middle + height)):
        if n == middle:
            first = len(lines) - (height - 1) // 2
        lines += wrapped_code(code[n], width)
    first = max(0, min(first, len(lines) - height))
    return lines[first : first + height]


@lru_cache(256)
def wrapped_code(code: CodeLine, width: int) -> tuple[Line, ...]:
    """The current line is a bar across the panel."""
    if code.faulty:
        tone, sign = Tone.ALARM if code.current else Tone.BAD, "×"
    else:
        tone, sign = (Tone.CHOSEN, "▶") if code.current else (Tone.PLAIN, " ")
    text = code.text.lstrip()
    indent = " " * min(len(code.text) - len(text), width // 2)
    room = width - len(sign) - len(indent)
    first, *rest = wrap(line(text, tone), room if width_of(line(text)) <= room else room - 2)
    lines = [(Span(sign + indent, tone), *first), *((Span(f"   {indent}", tone), *r) for r in rest)]
    return tuple(fit(each, width, tone) for each in lines)


def one_line_of(code: Sequence[CodeLine]) -> Line:
    """Where there is room for no more: the faulty line, or else the current one."""
    marked = [entry for entry in code if entry.faulty] or [entry for entry in code if entry.current]
    if not marked:
        return ()
    entry = marked[0]._replace(text=f" {marked[0].text.strip()} ")
    sign, tone = ("×", Tone.ALARM) if entry.faulty else ("▶", Tone.CHOSEN)
    return line(sign + entry.text, tone if entry.current else Tone.BAD)
