"""Where the lecturer is in one case: the step, the algorithm, and any "what if?" under way."""

import gc
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from solvers.puzzles import Cell
from tui.model.lockstep import pair_of
from tui.model.pair import Pair
from tui.model.positions import PositionError, locate
from tui.model.run import Guess, Run, subject_of
from tui.model.timeline import Job, Stride

ORIGINAL = "original"  # as a rival: the same algorithm on the map as it was before the edit
KEPT_RUNS, KEPT_STEPS = 6, 1_000_000

_runs: dict[tuple[int, str], Run] = {}  # the least recently used first


def run_of(problem: str, puzzle: Any, algorithm: str) -> Run:
    """A few runs are kept, and of long ones only the two that a comparison needs."""
    key = id(puzzle), algorithm  # a run holds its puzzle, so the id stays that puzzle's
    run = _runs.pop(key, None)
    if run is None:
        while len(_runs) >= KEPT_RUNS or (
            len(_runs) > 1 and sum(r.extent for r in _runs.values()) > KEPT_STEPS
        ):
            if _runs.pop(next(iter(_runs))).length > KEPT_STEPS:
                gc.collect()
        run = subject_of(problem).run(puzzle, algorithm)
        if not run.complete:
            run.record()
    _runs[key] = run
    return run


class Bookmark(NamedTuple):
    algorithm: str
    rival: str | None
    step: int
    stride: Stride


@dataclass
class Quiz:
    """Predict mode. Its question is kept as a step, so that it follows the language."""

    on: bool = False
    asked_at: int | None = None
    answered: bool = False
    guess: Guess | None = None


class Place:
    def __init__(self, problem: str, puzzle: Any) -> None:
        self.problem, self.subject = problem, subject_of(problem)
        self.original, self.notes = self.subject.prepare(puzzle)
        self.puzzle = self.saved = self.original
        self.algorithm = self.subject.usual(self.puzzle)
        self.rival: str | None = None
        self.baseline: Any = None  # a lesson's own "original", to compare its map with
        self.step, self.stride = 0, Stride.FINE
        self.resume_at: str | None = None  # a position from the last run of gridviz, not yet found
        self.quiz = Quiz()
        self.breakpoints: set[Cell] = set()
        self.bookmark: Bookmark | None = None  # where the prepared example was left
        self.shelved: Any = None  # the edit, while the original is on show again
        self._undo: list[Any] = []
        self._redo: list[Any] = []

    @property
    def run(self) -> Run:
        return run_of(self.problem, self.puzzle, self.algorithm)

    @property
    def timeline(self) -> Run | Pair:
        if self.rival is None:
            return self.run
        if self.rival == ORIGINAL:
            return pair_of(self.run, run_of(self.problem, self.unedited, self.algorithm))
        return pair_of(self.run, run_of(self.problem, self.puzzle, self.rival))

    @property
    def unedited(self) -> Any:
        return self.baseline or self.original

    @property
    def runs(self) -> tuple[Run, ...]:
        timeline = self.timeline
        return (timeline.left, timeline.right) if isinstance(timeline, Pair) else (timeline,)

    def find_step(self) -> Job[int]:
        """Record as far as this place, for a run may have been dropped while it was away."""
        position, self.resume_at = self.resume_at, None
        with suppress(PositionError):  # the file has changed since
            if position:
                return (yield from locate(self.timeline, position))
        return (yield from self.timeline.reach(self.step))

    @property
    def edited(self) -> bool:
        return self.puzzle is not self.original

    @property
    def latest_edit(self) -> Any:
        """What a save would keep."""
        return self.puzzle if self.edited or self.shelved is None else self.shelved

    @property
    def unsaved(self) -> bool:
        return bool(self.latest_edit != self.saved)

    def depart(self) -> None:
        """Call before going off script."""
        self.bookmark = self.bookmark or Bookmark(
            self.algorithm, self.rival, self.step, self.stride
        )

    def come_back(self) -> None:
        """To the original at the bookmark. The edit is shelved, and an undo brings it back."""
        if self.edited:
            edit = self.puzzle
            self.change(self.original)
            self.shelved = edit
        if self.bookmark:
            self.algorithm, self.rival, self.step, self.stride = self.bookmark
        self.bookmark = None

    def change(self, puzzle: Any, same_stroke: bool = False) -> None:
        """All the changes of one stroke of the mouse are undone together."""
        if not same_stroke:
            self._undo.append(self.puzzle)
        self._redo.clear()
        self._show(puzzle)

    def undo(self) -> bool:
        return self._travel(self._undo, self._redo)

    def redo(self) -> bool:
        return self._travel(self._redo, self._undo)

    def _travel(self, source: list[Any], sink: list[Any]) -> bool:
        if not source:
            return False
        sink.append(self.puzzle)
        self._show(source.pop())
        return True

    def _show(self, puzzle: Any) -> None:
        self.depart()
        usual = self.algorithm == self.subject.usual(self.puzzle)
        if puzzle is self.shelved:
            self.shelved = None
        self.puzzle = self.original if puzzle == self.original else puzzle
        if usual and self.algorithm == self.subject.algorithms[0]:
            self.algorithm = self.subject.usual(self.puzzle)  # a first cost calls for Dijkstra
