"""A plain search of the doctor's map, whose answer is every cell that it reaches."""

from solvers.board import DONE
from solvers.puzzles import Answer
from tui.problems.doctor import words
from tui.problems.search.presenter import Marker, SearchPresenter

MARKS_TO_OUTPUT = bytes.maketrans(bytes(range(DONE + 1)), b" X.**")


class FloodPresenter(SearchPresenter):
    start = Marker("*", words.START)
    far = words.FAR

    def opening(self) -> str:
        return words.OPENING_ANY_ORDER()

    def conclude(self) -> Answer:
        board = self.entries.board
        drawn = self.entries.snapshot().translate(MARKS_TO_OUTPUT).decode()
        starts = (board.index((row, 0)) for row in range(board.rows))
        output = "\n".join(drawn[at : at + board.columns] for at in starts)
        return Answer(output, "found", output.count("*"), ())

    def gist(self) -> str:
        return words.GIST_FOUND(count=self.answer.value)

    def ending(self) -> str:
        return words.FLOODED(count=self.answer.value)
