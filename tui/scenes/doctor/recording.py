"""The doctor's sweep as a timeline."""

from collections.abc import Iterator, Sequence

from solvers.doctor import Blocked, Event, Slid
from solvers.fast.doctor import Roads
from solvers.fast.sweeps import Sweeps
from solvers.mistakes.doctor import MayStay
from solvers.puzzles import COMPASS, Answer, Cell, Doctor
from tui.model.run import Run


class DoctorRecording(Run):
    problem = "doctor"
    phase_word = "direction"
    stride_words = ("cell", "line", "direction")
    example_position = "cell 2,1 drives in direction 1"
    puzzle: Doctor

    def __init__(self, puzzle: Doctor, algorithm: str) -> None:
        super().__init__(puzzle, algorithm)
        self.roads = (MayStay if algorithm == "may-stay" else Roads)(puzzle)
        self.sweeps, self.phase_count = Sweeps(self.roads), len(puzzle.directions)
        self.history, self.directions = self.sweeps.history, puzzle.directions

    @property
    def length(self) -> int:
        return self.sweeps.length

    @property
    def complete(self) -> bool:
        return self.sweeps.complete

    @property
    def phase_ends(self) -> Sequence[int]:
        return self.sweeps.ends

    def record(self) -> None:
        for _ in range(max(1, min(500, 2_000_000 // self.roads.size))):
            if not self.complete:
                self.sweeps.record()

    def estimate(self) -> int:
        return self.length * len(self.directions) // max(1, len(self.phase_ends))

    def event(self, step: int) -> Event:
        return self.sweeps.event(step)

    def digest(self, phase: int) -> object:
        return (
            self.roads.rows,
            self.roads.width,
            self.directions[phase],
            self.history[phase : phase + 2],
        )

    def result(self, cell: Cell) -> bool:
        return self.roads.holds(self.history[-1], cell)

    def subject(self, step: int) -> Cell | None:
        if step == 0 or self.is_over(step):
            return None
        event = self.event(step)
        return event.cell if isinstance(event, Slid | Blocked) else None

    def middle_after(self, step: int) -> int:
        cell = self.subject(step + 1)
        return self.sweeps.line_span(self.phase_at(step + 1), cell)[1] if cell else step + 1

    def middle_before(self, step: int) -> int:
        cell = self.subject(step)
        return self.sweeps.line_span(self.phase_at(step), cell)[0] if cell else step - 1

    def moments(self, cell: Cell) -> Iterator[tuple[int, str]]:
        for leg in range(len(self.phase_ends)):
            if self.roads.holds(self.sweeps.drivers(leg), cell):
                yield self.sweeps.step_of(leg, cell), f"drives in direction {leg + 1}"

    def hits(self, cell: Cell, after: int, until: int) -> Iterator[int]:
        for leg in range(
            self.phase_at(after + 1), min(self.phase_at(until) + 1, len(self.phase_ends))
        ):
            if (step := self.arrival(leg, cell)) and after < step <= until:
                yield step

    def arrival(self, leg: int, cell: Cell) -> int | None:
        """The step at which `cell` becomes a new position of this leg."""
        if not self.roads.holds(self.history[leg + 1], cell):
            return None
        down, right = COMPASS[self.directions[leg]]
        behind = cell[0] - down, cell[1] - right
        return self.sweeps.step_of(
            leg, behind if self.roads.holds(self.sweeps.drivers(leg), behind) else cell
        )

    def conclude(self) -> Answer:
        return self.roads.judge(self.history)

    def positions(self, step: int) -> tuple[int, int, int]:
        """The leg at `step`, its old positions, and the new ones found so far."""
        leg = self.phase_at(step)
        if step == 0 or self.is_over(step):
            return leg - (step == 0), 0, self.history[leg]
        if step == self.phase_ends[leg]:
            return leg, self.history[leg], self.history[leg + 1]
        cell = self.subject(step)
        return leg, self.history[leg], self.sweeps.found(leg, cell) if cell else 0
