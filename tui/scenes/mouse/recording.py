"""The mouse's table as a timeline."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate

from solvers.fast.mouse import judge, next_row
from solvers.mistakes.mouse import judge_whole_river, settle_eating_at_zero
from solvers.mouse import Event, Finished, Settled, Tried, at, settle
from solvers.puzzles import LEAPS, Answer, Cell, Mouse, on_map, size_of
from tui.model.run import Run
from tui.model.scene import (
    Role,
)


class MouseRecording(Run):
    """The table is written once a cell, so its state at any step is a prefix of the last."""

    problem = "mouse"
    phase_word, first_phase = "row", 0
    stride_words = ("source", "cell", "row")
    example_position = "cell 2,1 is settled"
    puzzle: Mouse

    def __init__(self, puzzle: Mouse, algorithm: str) -> None:
        super().__init__(puzzle, algorithm)
        self.rows, self.columns = size_of(puzzle.rows)
        self.phase_count = self.rows
        self.best: list[list[int]] = []
        self._settle = settle_eating_at_zero if algorithm == "eat-at-zero" else settle
        self.ends = list(
            accumulate(self._steps_in(r, len(row)) for r, row in enumerate(puzzle.rows))
        )
        self.blank = b"".join(
            bytes([Role.RIVER if r == self.rows - 1 else Role.OPEN] * len(row)).ljust(
                self.columns, b"\0"
            )
            for r, row in enumerate(puzzle.rows)
        )
        self.filled = bytearray()  # the plane's rows as they are once settled

    @property
    def length(self) -> int:
        return self._before(len(self.best)) + self.complete

    @property
    def complete(self) -> bool:
        return len(self.best) == self.rows

    @property
    def phase_ends(self) -> Sequence[int]:
        return self.ends[: len(self.best)]

    def estimate(self) -> int:
        return self.ends[-1] + 1

    def record(self) -> None:
        until = self.length + (20_000 if self._settle is settle else 2_000)
        while not self.complete and self.length < until:
            row = len(self.best)
            if self._settle is settle:
                self.best.append(next_row(self.puzzle, self.best))
            else:
                self.best.append([0] * len(self.puzzle.rows[row]))
                for column in range(len(self.best[row])):
                    self.best[row][column] = self.outcome((row, column)).energy
            self.filled += self._roles_of(row)

    def _roles_of(self, row: int) -> bytes:
        """A byte a cell: 2 if it is reached, plus 1 if one of its sources is."""

        def reached(r: int) -> int:
            return int.from_bytes(bytes(map(bool, self.best[r])), "little") if r >= 0 else 0

        led = int(row == 0)
        for down, right in LEAPS:
            led |= reached(row - down) << 8 * right
        width, done = len(self.best[row]), Role.RIVER_DONE if row == self.rows - 1 else Role.DONE
        states = (reached(row) << 1 | led).to_bytes(width + 2, "little")[:width]
        return states.translate(bytes([Role.UNREACHED, Role.STARVED, done, done]) * 64).ljust(
            self.columns, b"\0"
        )

    def _before(self, row: int) -> int:
        return self.ends[row - 1] if row else 0

    def _steps_in(self, row: int, cells: int) -> int:
        """The steps that the first `cells` cells of a row take: one each, and one a source."""
        widths = (
            (len(self.puzzle.rows[row - down]), right) for down, right in LEAPS if row >= down
        )
        return cells + sum(max(0, min(cells - right, width)) for width, right in widths)

    def span(self, cell: Cell) -> tuple[int, int]:
        """The step before a cell's turn, and the step that settles it."""
        row, column = cell
        before = self._before(row)
        return before + self._steps_in(row, column), before + self._steps_in(row, column + 1)

    def subject(self, step: int) -> Cell | None:
        row = bisect_left(self.ends, step)
        if step == 0 or row == self.rows:
            return None
        columns = range(len(self.puzzle.rows[row]))
        return row, bisect_left(columns, step, key=lambda column: self.span((row, column))[1])

    def events(self, cell: Cell) -> list[Tried | Settled]:
        return list(self._settle(self.puzzle, self.best, cell))

    def outcome(self, cell: Cell) -> Settled:
        return next(event for event in self.events(cell) if isinstance(event, Settled))

    def event(self, step: int) -> Event:
        cell = self.subject(step)
        return self.events(cell)[step - self.span(cell)[0] - 1] if cell else Finished(self.answer)

    def digest(self, phase: int) -> object:
        return self._settle, self.puzzle.k, self.best[max(0, phase - 2) : phase + 1]

    def result(self, cell: Cell) -> int | None:
        return at(self.best, cell) if on_map(self.best, cell) else None

    def middle_after(self, step: int) -> int:
        cell = self.subject(step + 1)
        return self.span(cell)[1] if cell else step + 1

    def middle_before(self, step: int) -> int:
        cell = self.subject(step)
        return self.span(cell)[0] if cell else step - 1

    def moments(self, cell: Cell) -> Iterator[tuple[int, str]]:
        if on_map(self.best, cell):
            before, settled = self.span(cell)
            for step, source in enumerate(self.puzzle.sources(cell), before + 1):
                yield step, f"tries {source[0]},{source[1]}"
            yield settled, "is settled"

    def hits(self, cell: Cell, after: int, until: int) -> Iterator[int]:
        if on_map(self.best, cell) and after < self.span(cell)[1] <= until:
            yield self.span(cell)[1]

    def conclude(self) -> Answer:
        return (judge_whole_river if self.algorithm == "whole-river" else judge)(
            self.puzzle, self.best
        )

    def settled_by(self, step: int) -> int:
        """The place in the plane up to which cells are settled."""
        cell = self.subject(step + 1) if step < self.length else None
        if cell:
            return cell[0] * self.columns + cell[1]
        return len(self.filled)
