"""A program's lines, written down so that any step can be shown."""

from bisect import bisect_right
from collections import defaultdict

from solvers.puzzles import Cell
from tui.programs.showing.state import State
from tui.programs.watching.events import Access, Oddity, Ran

LEAST_SPACING = 1024  # steps between the states that are kept


class History:
    def __init__(self, has_frontier: bool) -> None:
        self._has_frontier = has_frontier
        self.lines: list[Ran] = []
        self.lines_run: set[int] = set()
        self.write_steps: list[int] = []
        self.turn_steps: list[int] = []
        self.odd_steps: list[int] = []
        self.first_oddities: dict[Oddity, int] = {}  # their steps
        self.writes_to: defaultdict[Cell, list[int]] = defaultdict(list)
        self._newest, self._kept, self._shown = State(), [State()], State()

    def add(self, ran: Ran) -> None:
        has_moved = ran.cell is not None and ran.cell != self._newest.cell
        self.lines.append(ran)
        self.lines_run.add(ran.line)
        self._newest.apply(ran)
        step = len(self.lines)
        if ran.taken or (has_moved and not self._has_frontier):
            self.turn_steps.append(step)
        if ran.writes or ran.filled:
            self.write_steps.append(step)
            for cell in {cell for write in ran.writes for cell in write.lands}:
                self.writes_to[cell].append(step)
        if (odd := odd_access(ran)) and odd.oddity:
            self.odd_steps.append(step)
            self.first_oddities.setdefault(odd.oddity, step)
        # The larger a state is, the fewer are kept, so that together they grow only with the steps.
        if step % LEAST_SPACING == 0 and step - self._kept[-1].step >= self._newest.size:
            self._kept.append(self._newest.copy())

    def state_at(self, step: int) -> State:
        """It is never changed afterwards."""
        step = min(step, len(self.lines))
        if step != self._shown.step:
            kept = self._kept[bisect_right(self._kept, step, key=lambda each: each.step) - 1]
            state = (self._shown if kept.step <= self._shown.step < step else kept).copy()
            for ran in self.lines[state.step : step]:
                state.apply(ran)
            self._shown = state
        return self._shown


def odd_access(ran: Ran) -> Access | None:
    for access in ran.writes + ran.reads:
        if access.oddity:
            return access
    return None
