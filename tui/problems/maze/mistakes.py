"""The maze's three classic mistakes, and what is said of them."""

from functools import cached_property

from solvers import search
from solvers.mistakes.maze import goal_on_push, mark_late, no_marks
from solvers.search import Expanded
from solvers.settings import OF_DIJKSTRA
from tui.paint.listing import Listing, statement
from tui.problems.maze import words
from tui.problems.maze.presenter import MazePresenter
from tui.problems.search import code, frontiers, variant_frontiers
from tui.problems.search.algorithm import Finds, Search
from tui.words import Phrase

BUDGET = 100_000  # steps


class SlowMistakePresenter(MazePresenter):
    def verdict(self) -> str:
        expanded, needed = len(self.entries.expanded), self._breadth_first_expansions
        phrase = words.EXPOSES_SLOWNESS if expanded > needed else words.HIDES_SLOWNESS
        return phrase(expanded=expanded, needed=needed)

    def caveat(self) -> str:
        return ""

    @cached_property
    def _breadth_first_expansions(self) -> int:
        events = search.trace(self.maze, search.breadth_first)
        return sum(isinstance(event, Expanded) for event in events)


MARK_LATE = Listing.of(
    code.NEW_QUEUE,
    code.WHILE_QUEUE,
    code.POP_FRONT,
    statement("  mark cell as seen", "take", faulty=True),
    code.GOAL_TEST,
    code.EACH_NEIGHBOUR,
    code.IF_BLOCKED,
    code.IF_SEEN,
    code.PUSH_BACK,
)
NO_MARKS = Listing.of(
    code.NEW_QUEUE,
    code.WHILE_QUEUE,
    code.POP_FRONT,
    code.GOAL_TEST,
    code.EACH_NEIGHBOUR,
    code.IF_BLOCKED,
    code.PUSH_BACK._replace(faulty=True),
)
GOAL_ON_PUSH = Listing.of(
    *(each for each in code.best_first("g").statements if each != code.GOAL_TEST),
    statement("    if next is goal: stop", "goal", faulty=True),
)

MISTAKES = (
    Search(
        name="mark-late",
        title=Phrase("marks late", "出队才标记"),
        about=Phrase("marks a cell only when it leaves the queue", "格子出队时才做标记"),
        how=words.HOW_MARK_LATE,
        exposed_by="courtyard",
        is_for_small_maps=True,
        trace=mark_late,
        code=MARK_LATE,
        frontier=variant_frontiers.QUEUE_WITH_REPEATS,
        finds=Finds.FEWEST_MOVES,
        is_slow=True,
        budget=BUDGET,
    ),
    Search(
        name="no-marks",
        title=Phrase("no marks", "不做标记"),
        about=Phrase("keeps no record of where it has been", "不记录到过哪里"),
        how=words.HOW_NO_MARKS,
        exposed_by="locked-in",
        is_for_small_maps=True,
        trace=no_marks,
        code=NO_MARKS,
        frontier=variant_frontiers.QUEUE_WITH_REPEATS,
        finds=Finds.FEWEST_MOVES,
        is_slow=True,
        budget=BUDGET,
    ),
    Search(
        name="goal-on-push",
        title=Phrase("stops at the push", "入堆即停"),
        about=Phrase("Dijkstra that stops as a goal joins the heap", "目标一入堆就停止的 Dijkstra"),
        how=words.HOW_GOAL_ON_PUSH,
        exposed_by="two-exits",
        is_for_small_maps=True,
        trace=goal_on_push,
        code=GOAL_ON_PUSH,
        frontier=frontiers.HEAP_BY_COST,
        finds=Finds.SOME_ROUTE,
        takes=OF_DIJKSTRA,
    ),
)
