"""A plain search of the doctor's map, whose answer is every cell that it reaches."""

from solvers.puzzles import Answer
from tui.paint.scene import Headline
from tui.problems.doctor import words
from tui.problems.doctor.panels import positions_headline
from tui.problems.search.presenter import Marker, SearchPresenter


class FloodPresenter(SearchPresenter):
    start = Marker("*", words.START)
    far = words.FAR

    def opening(self) -> str:
        return words.OPENING_ANY_ORDER()

    def conclude(self) -> Answer:
        rows = [list(row.replace("#", "X")) for row in self.maze.rows]
        for row, column in map(self.entries.board.cell, self.entries.index):
            rows[row][column] = "*"
        output = "\n".join(map("".join, rows))
        return Answer(output, "found", output.count("*"), ())

    def gist(self) -> str:
        return words.GIST_FOUND(count=self.answer.value)

    def headline(self) -> Headline:
        return positions_headline(self.answer)

    def ending(self) -> str:
        return words.FLOODED(count=self.answer.value)
