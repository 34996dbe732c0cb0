"""Correcting what was found in a watched program."""

from collections.abc import Callable, Iterator, Sequence

from tui.dialogs.choice import Choice
from tui.paint.scene import Span, Tone, line
from tui.programs.watching.events import Findings, Hints
from tui.widgets.menu import Item
from tui.words import Phrase
from tui.words import programs as words


def corrections(findings: Findings, hints: Hints, table: str | None) -> Choice[Hints]:
    possible = findings.possible
    items = [
        *group(
            words.THE_TABLE,
            table,
            [*findings.tables, *possible.tables],
            lambda name: hints._replace(table=name),
        ),
        *group(
            words.THE_FRONTIER,
            findings.frontier,
            possible.frontiers,
            lambda name: hints._replace(frontier=name),
        ),
        *group(
            words.THE_CELL,
            findings.cell,
            possible.cells,
            lambda name: hints._replace(cell=name),
            words.LAST_TAKEN if findings.frontier else words.NONE,
        ),
        Item(()),
        Item(line(words.FIND_AGAIN()), Hints()),
    ]
    return Choice(words.CORRECT.help(), items)


def group(
    title: Phrase,
    chosen: str | None,
    others: Sequence[str],
    told: Callable[[str], Hints],
    unnamed: Phrase = words.NONE,
) -> Iterator[Item[Hints]]:
    yield Item(line(title()))
    for name in dict.fromkeys([*([chosen] if chosen else []), *others, ""]):
        mark = Span(" ● " if name == (chosen or "") else "   ", Tone.STRONG)
        yield Item((mark, Span(name or unnamed())), told(name))
