"""The values that flags take."""

from argparse import ArgumentTypeError

from solvers.puzzles import Cell
from tui.words import commands as words


def cell(text: str) -> Cell:
    try:
        row, column = map(int, text.strip("() ").replace("，", ",").split(","))
    except ValueError:
        raise ArgumentTypeError(words.BAD_CELL(text=text)) from None
    return row, column


def legend(text: str) -> str:
    from solvers.formats.dialects import from_legend

    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":  # cmd.exe leaves ' on
        text = text[1:-1]
    try:
        from_legend(text)
    except ValueError as error:
        raise ArgumentTypeError(words.BAD_LEGEND(part=error)) from None
    return text


def skip(text: str) -> str:
    from solvers.formats.source import line_spans

    try:
        line_spans(text)
    except ValueError:
        raise ArgumentTypeError(words.BAD_SKIP(text=text)) from None
    return text


def speed(text: str) -> float:
    if not 0.1 <= float(text) <= 50:
        raise ArgumentTypeError(words.BAD_SPEED())
    return float(text)


def search(text: str) -> str:
    from tui.problems.search.algorithms import SEARCHES

    names = [each.name for each in SEARCHES]
    if text not in names and not names_a_script(text):
        raise ArgumentTypeError(words.BAD_SEARCH(text=text, names=names))
    return text


def names_a_script(text: str) -> bool:
    return text.rpartition(":")[0].lower().endswith(".py")
