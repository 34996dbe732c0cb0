"""The code of an algorithm, and which of its lines a step is at."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tui.paint.scene import CodeLine
from tui.words import Phrase


class Statement(NamedTuple):
    text: Phrase
    tags: tuple[str, ...] = ()  # the kinds of step that happen at this line
    faulty: bool = False


def statement(text: str, *tags: str, zh: str | None = None, faulty: bool = False) -> Statement:
    """Code stays English in both languages. Only a line that is mostly prose has a `zh`."""
    return Statement(Phrase(text, zh or text), tags, faulty)


class Listing(NamedTuple):
    statements: tuple[Statement, ...]
    path: str | None = None  # of the Python file, if this is real source
    first_line: int = 1  # where in that file the algorithm begins

    @classmethod
    def of(cls, *statements: Statement) -> "Listing":
        return cls(statements)

    @classmethod
    def of_source(cls, path: str, lines: Iterable[str], first_line: int) -> "Listing":
        texts = (half_indented(text.rstrip().expandtabs(4)) for text in lines)
        return cls(tuple(map(statement, texts)), path, first_line)

    def replacing(self, changes: Mapping[Statement, Statement]) -> "Listing":
        return Listing(tuple(changes.get(old, old) for old in self.statements))

    def blaming(self, culprit: Statement) -> "Listing":
        return self.replacing({culprit: culprit._replace(faulty=True)})

    def at_tag(self, tag: str | None) -> tuple[CodeLine, ...]:
        return tuple(
            CodeLine(text.text, tag in tags, faulty) for text, tags, faulty in self.statements
        )

    def at_line(self, line: int, faulty: bool = False) -> tuple[CodeLine, ...]:
        """`line` counts from 1."""
        return tuple(
            CodeLine(each.text.text, number == line, faulty and number == line)
            for number, each in enumerate(self.statements, 1)
        )


def half_indented(text: str) -> str:
    """As the pseudo-code is, for the panel is narrow."""
    return text[(len(text) - len(text.lstrip(" "))) // 2 :]
