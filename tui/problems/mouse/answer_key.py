"""The mouse's answer key: the best energy of each cell, with 0 where she cannot be."""

from collections.abc import Iterable, Iterator

from solvers.mouse import Finished, Pushing, Settled, Skipped
from solvers.puzzles import Mouse, size_of
from tui.problems.answer_key import AnswerKey, Row, numbers_up_to
from tui.words import Phrase
from tui.words import answer_key as words


def answer_key(puzzle: Mouse, events: Iterable[object]) -> AnswerKey:
    rows, columns = size_of(puzzle.rows)
    richest, moves = max(0, *map(max, puzzle.rows)), rows + columns - 2
    most = richest + moves * max(0, richest - puzzle.k)
    energies = (numbers_up_to(Phrase(str(n), str(n)), most) for n in range(columns))
    return AnswerKey((numbers_up_to(words.ROW, rows), *energies), table(puzzle, events), ending)


def table(puzzle: Mouse, events: Iterable[object]) -> Iterator[Row]:
    _, columns = size_of(puzzle.rows)
    energies: list[str] = []
    for event in events:
        if isinstance(event, Settled | Pushing | Skipped):  # the cell's energy is final
            row, _ = event.cell
            energies.append(str(event.energy))
            if len(energies) == len(puzzle.rows[row]):
                yield str(row), *energies, *[""] * (columns - len(energies))
                energies = []


def ending(last: Finished) -> list[str]:
    return [words.OUTPUT(output=last.answer.output)]
