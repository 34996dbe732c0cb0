"""Why a cell of a search is as it is, and what to ask the class."""

from collections.abc import Callable
from itertools import islice
from math import isclose

from solvers.entries import NONE
from solvers.puzzles import Cell, Maze, on_map
from solvers.search import Expanded
from tui.paint.scene import Panel, Scene, line
from tui.problems.presenter import LISTED, Inspection, Question
from tui.problems.search import words
from tui.problems.search.algorithm import Finds
from tui.problems.search.narration import Narrator
from tui.problems.search.routes import Routes
from tui.problems.search.timeline import SearchTimeline
from tui.problems.search.waiting import candidates_at
from tui.words import Phrase, sentences, show


def inspect(
    timeline: SearchTimeline, narrator: Narrator, routes: Routes, step: int, cell: Cell
) -> Inspection:
    entries, maze = timeline.entries, timeline.entries.board.maze
    entry = timeline.entry_shown(cell, step)
    if entry == NONE:
        return Inspection(why_not(timeline, step, cell)(cell=cell))
    route, cost, came = routes.to(entry), entries.cost[entry], entries.came[entry]
    since = timeline.events_about(cell, came - 1, step)
    expanded = any(isinstance(event, Expanded) for _, event in since)
    state = words.STATE_EXPANDED() if expanded else timeline.search.frontier.state()
    if len(route) > 1:
        before = precise(maze, routes, len(route) - 1, entries.cost[entries.parent[entry]])
        g = precise(maze, routes, len(route), cost)
        move = close_to(g - before, maze.route_cost((route[-2], route[-1])))
        details = {"parent": route[-2], "before": before, "move": move, "g": g}
        text = narrator.about(entry, words.WHY_VALUE, state=state, **details)
    else:
        text = narrator.about(entry, narrator.why_a_root(entry), state=state)
    text = sentences(text, narrator.history(cell, step))
    if timeline.search.informed:
        text = narrator.about(entry, words.WHY_ESTIMATE, text=text)
    way_back = tuple(
        line(f"{show(entries.cell(each))}:{show(entries.cost[each])}")
        for each in islice(entries.ancestry(entry), LISTED)
    )
    title = words.ROUTE_BACK()
    panel = Panel(title, way_back, flow=True, more=len(route) - len(way_back))
    return Inspection(text, (panel,), route, cost, came)


def precise(maze: Maze, routes: Routes, cells: int, cost: float) -> float:
    """The search adds up a √2 that is cut short. The answer has the true one, and so must this."""
    return close_to(cost, routes.cost_of_first(cells)) if maze.diagonal else cost


def close_to(cost: float, true_cost: float) -> float:
    """A cost that is far from the true one is a mistake's, and is shown as it is."""
    return float(true_cost) if isclose(true_cost, cost, rel_tol=1e-6) else cost


def why_not(timeline: SearchTimeline, step: int, cell: Cell) -> Phrase:
    maze = timeline.entries.board.maze
    if not maze.is_open(cell):
        return words.WHY_WALL if on_map(maze.rows, cell) else words.WHY_OUTSIDE
    if timeline.entries.at(cell, step) != NONE:
        return words.WHY_UNMARKED
    if not timeline.is_over(step):
        return words.WHY_NOT_BEGUN if cell in maze.starts else words.WHY_NOT_YET
    exhausted = not timeline.route and not timeline.entries.waiting_at(step)
    if exhausted and timeline.search.finds != Finds.UNKNOWN:
        return words.WHY_CUT_OFF
    return words.WHY_STOPPED


def question(
    timeline: SearchTimeline, narrator: Narrator, step: int, scene_at: Callable[[int], Scene]
) -> Question | None:
    """Which cell has the next turn? The first is no question: it is the start."""
    entries, frontier = timeline.entries, timeline.search.frontier
    if frontier.keeps_route:  # it is asked a turn early, before the looks that show the way
        turn = entries.expansions_by(step - 1) + 1
    else:
        turn = max(1, entries.expansions_by(step))
    if turn >= len(entries.expanded):
        return None
    entry, reveal = entries.expanded[turn], entries.expanded_at[turn]
    ask = entries.expanded_at[turn - 1] if frontier.keeps_route else reveal - 1
    scene = scene_at(ask)
    scene = scene.asking(narrator.question(ask), scene.picture.at_rest(), None)
    if not frontier.keeps_route:
        scene = scene._replace(waiting=candidates_at(timeline, narrator, ask), code=())
    reason, answer = narrator.reason(entry), frozenset([entries.cell(entry)])
    return Question(ask, reveal, scene, reason, "cell", lambda guess: guess == answer)
