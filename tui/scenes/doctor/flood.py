"""The doctor's mistake (a): a plain breadth-first search, shown as the search that it is."""

from solvers.fast.board import DONE, Board
from solvers.fast.queue_log import QueueLog
from solvers.fast.recorders import Recorder
from solvers.mistakes.doctor import any_order, reported_moves
from solvers.puzzles import Answer, Doctor, Maze
from tui.scenes.search.run import SearchRun
from tui.words import say


class Flood(SearchRun):
    problem = "doctor"
    symbols = ("*", "")
    faulty_line = "moves"
    code_key = "doctor.code_any-order"

    def __init__(self, puzzle: Doctor, algorithm: str) -> None:
        rows = tuple(row.translate(str.maketrans("X*", "#.")) for row in puzzle.rows)
        log = QueueLog(Board(Maze(rows, puzzle.start, ())), reported_moves(puzzle))
        super().__init__(puzzle, algorithm, Recorder(log, log.follow(any_order(puzzle))), "bfs")

    def story(self) -> str:
        return say("doctor.opening_any-order")

    def conclude(self) -> Answer:
        board = self.log.board
        drawn = self.log.marks.translate(bytes.maketrans(bytes(range(DONE + 1)), b" X.**")).decode()
        starts = (board.index((row, 0)) for row in range(board.rows))
        output = "\n".join(drawn[at : at + board.columns] for at in starts)
        return Answer(output, "found", len(self.log.index), ())

    def gist(self) -> str:
        return say("doctor.gist_found", count=self.answer.value)

    def ending(self) -> str:
        return say("doctor.flooded", count=self.answer.value)
