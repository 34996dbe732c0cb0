"""Comparing what a program printed with the right output."""

from collections.abc import Sequence

from solvers.puzzles import Cell


def lines_of(text: str) -> list[str]:
    """As a judge sees them: with no spaces at their ends, and no empty lines after the last."""
    text = text.rstrip(" \t\r\n")
    return [line.rstrip(" \t\r") for line in text.split("\n")] if text else []


def wrong_cells(given: Sequence[str], right: Sequence[str]) -> list[Cell]:
    """Where the output is a map, as the doctor's is. None are found in a map of the wrong shape."""
    if list(map(len, given)) != list(map(len, right)):
        return []
    return [
        (row, column)
        for row, symbols in enumerate(right)
        for column, symbol in enumerate(symbols)
        if symbol != given[row][column]
    ]
