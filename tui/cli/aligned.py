"""An answer key as lines of text, each made without a look at the rows below it."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from tui.problems.answer_key import AnswerKey, Column
from tui.words import runs

GAP = "  "


def aligned(key: AnswerKey) -> Iterator[str]:
    """Lists come last, and cannot stand side by side: several have a labelled line each."""
    columns = [column for column in key.columns if column.width is not None]
    widths = [max(column.width or 0, cell_len(column.heading())) for column in columns]
    lists = [column.heading() for column in key.columns[len(columns) :]]
    labels = labels_for(lists)

    def beginning(texts: Sequence[str]) -> str:
        return "".join(map(padded, texts, columns, widths))

    heading = beginning([column.heading() for column in columns])
    yield (heading + lists[0] if len(lists) == 1 else heading).rstrip()
    for row in key.rows:
        left = beginning(row)
        if not lists:
            yield left.rstrip()
        for label, text in zip(labels, row[len(columns) :], strict=True):
            yield left + label + (text or runs.EMPTY())
            left = " " * len(left)


def labels_for(lists: Sequence[str]) -> list[str]:
    if len(lists) == 1:
        return [""]
    width = max(map(cell_len, lists), default=0)
    return [name + " " * (width - cell_len(name)) + GAP for name in lists]


def padded(text: str, column: Column, width: int) -> str:
    spaces = " " * (width - cell_len(text))
    return (spaces + text if column.is_number else text + spaces) + GAP
