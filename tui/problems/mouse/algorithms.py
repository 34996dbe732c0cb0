"""The mouse's algorithms."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from solvers import mouse
from solvers.fast.table import FastTable
from solvers.mistakes import mouse as mistakes
from solvers.puzzles import Answer, Mouse
from tui.paint.listing import Listing, statement
from tui.problems.algorithm import Algorithm
from tui.problems.mouse.presenter import TablePresenter
from tui.problems.mouse.push.presenter import PushPresenter
from tui.problems.mouse.push.recording import TracedPush
from tui.problems.mouse.push.timeline import PushTimeline
from tui.problems.mouse.recording import TableRecording, TracedTable
from tui.problems.mouse.timeline import TableTimeline
from tui.problems.run import Run
from tui.words import Phrase


@dataclass(frozen=True, eq=False, kw_only=True)
class TableMethod(Algorithm[Callable[[Mouse], Iterator[mouse.Event]]]):
    fast: Callable[[Mouse], TableRecording] | None = None  # for large fields

    def start(self, puzzle: Mouse, small: bool, find_right_answer: Callable[[], Answer]) -> Run:
        if self.fast and not small:
            recording = self.fast(puzzle)
        else:
            recording = TracedTable(self.trace(puzzle), puzzle)
        timeline = TableTimeline(recording, puzzle)
        return Run(self, timeline, TablePresenter(self, timeline, find_right_answer))


@dataclass(frozen=True, eq=False, kw_only=True)
class Push(Algorithm[Callable[[Mouse], Iterator[mouse.PushEvent]]]):
    solve: Callable[[Mouse], Answer]  # with no recording, and so with no budget

    def start(self, puzzle: Mouse, small: bool, find_right_answer: Callable[[], Answer]) -> Run:
        timeline = PushTimeline(TracedPush(self.trace(puzzle), puzzle), puzzle)
        return Run(self, timeline, PushPresenter(self, timeline, find_right_answer))


MouseAlgorithm = TableMethod | Push

IF_STARVING = statement("    if left <= 0: skip", "starves")
LEAST_REACHED = statement("print min(reached river)", "end")
TABLE_CODE = Listing.of(
    statement("best[0,0] = cheese[0,0]", "start"),
    statement("for cell, row by row:"),
    statement("  for source of cell:"),
    statement("    if not reached: skip", "dead"),
    statement("    left = its best − k"),
    IF_STARVING,
    statement("    most = max(most, left)", "keep"),
    statement("  best = most + cheese", "eat"),
    LEAST_REACHED,
)
PUSH_CODE = Listing.of(
    statement("best[0,0] = cheese[0,0]", "start"),
    statement("for cell, row by row:"),
    statement("  if best <= k: skip", "starves"),
    statement("  for target of cell:", "from"),
    statement("    e = best − k + cheese"),
    statement("    if e > best[target]:", "offer"),
    statement("      best[target] = e", "keep"),
    LEAST_REACHED,
)
LEAST_OF_ALL = statement("print min(whole river)", "end", faulty=True)
IF_BELOW_ZERO = statement("    if left < 0: skip", "starves", faulty=True)

ALGORITHMS: list[MouseAlgorithm] = [
    TableMethod(
        name="table",
        title=Phrase("dynamic programming", "动态规划"),
        about=Phrase("each cell asks its four sources", "每一格询问它的四个来源"),
        trace=mouse.pull,
        code=TABLE_CODE,
        fast=FastTable,
    ),
    Push(
        name="push",
        title=Phrase("push", "向前递推"),
        about=Phrase("each cell makes offers along the four moves", "每一格沿四种走法把值推出去"),
        trace=mouse.push,
        code=PUSH_CODE,
        solve=mouse.solve_by_push,
        is_for_small_maps=True,
    ),
    TableMethod(
        name="whole-river",
        title=Phrase("whole river", "整条河都算"),
        about=Phrase("counts river cells that she never reached", "把她到不了的河边格子也算上"),
        exposed_by="dry-bank",
        trace=mistakes.whole_river,
        code=TABLE_CODE.replacing({LEAST_REACHED: LEAST_OF_ALL}),
        fast=lambda puzzle: FastTable(puzzle, judge=mistakes.judge_whole_river),
    ),
    TableMethod(
        name="eat-at-zero",
        title=Phrase("eats at 0", "能量为 0 也吃"),
        about=Phrase("lets her eat when she arrives with 0", "到达时能量为 0 也让她吃"),
        exposed_by="arrive-with-0",
        trace=mistakes.eat_at_zero,
        code=TABLE_CODE.replacing({IF_STARVING: IF_BELOW_ZERO}),
        fast=lambda puzzle: FastTable(puzzle, mistakes.settle_eating_at_zero, least_arrival=0),
    ),
]
