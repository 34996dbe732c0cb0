"""All that a student must know to get the same table as the search."""

from collections.abc import Iterator

from solvers import cat, search, variants
from solvers.estimates import heuristic_of
from solvers.mistakes.cat import backtracking, off_by_one
from solvers.mistakes.maze import goal_on_push, mark_late, no_marks
from solvers.puzzles import Cat, Maze
from solvers.settings import Heuristic, Ties
from tui.problems.search.algorithm import Search
from tui.problems.search.own import OwnSearch
from tui.words import Phrase, sentences
from tui.words import worksheet_rules as words
from tui.words.settings import TIES, WAYS

METHODS: dict[search.Method, tuple[Phrase, ...]] = {
    search.breadth_first: (words.QUEUE, words.STOP_AT_GOAL, words.MARK_AND_QUEUE),
    search.depth_first: (words.GO_DEEP, words.STAY_MARKED),
    search.dijkstra: (words.LEAST_G, words.STOP_AT_GOAL, words.RELAX),
    search.astar: (words.LEAST_F, words.STOP_AT_GOAL, words.RELAX),
    search.greedy: (words.LEAST_H, words.STOP_AT_GOAL, words.RELAX),
    variants.with_a_stack: (words.STACK, words.STOP_AT_GOAL, words.MARK_AND_PUSH),
    variants.iterative_deepening: (words.DEEPEN,),
    variants.bidirectional: (words.BOTH_ENDS,),
    off_by_one: (words.QUEUE, words.STOP_AT_GOAL, words.MARK_AND_QUEUE, words.OFF_THE_MAP),
    backtracking: (words.GO_DEEP, words.UNMARK),
    mark_late: (words.QUEUE, words.STOP_AT_GOAL, words.MARK_LATE),
    no_marks: (words.QUEUE, words.STOP_AT_GOAL, words.NO_MARKS),
    goal_on_push: (words.LEAST_G, words.RELAX, words.STOP_AT_PUSH),
}


def cat_rules(puzzle: Cat) -> list[str]:
    return [words.CAT(), words.CAT_OUTPUT(hp=puzzle.hp, failure=cat.judge(puzzle, ()).output)]


def maze_rules(maze: Maze) -> list[str]:
    costs = words.COSTS() if maze.costs else words.UNIT_COSTS()
    if not maze.diagonal:
        return [words.MAZE(), sentences(words.NO_DIAGONALS(), costs)]
    corners = words.CUT_CORNERS() if maze.settings.cut_corners else words.KEEP_CORNERS()
    return [words.MAZE(), sentences(costs, words.DIAGONALS(), corners)]


def method_rules(maze: Maze, method: Search) -> Iterator[str]:
    frontier, weight = method.frontier, maze.settings.weight
    ways = [WAYS[letter]() for letter in maze.settings.order]
    if maze.diagonal:
        ways += [way() for way in words.SLANTED_WAYS]
    yield words.ORDER(ways=ways)
    times = "" if weight == 1 else f"{weight}·"
    steps = METHODS.get(method.trace, (words.FOLLOW_THE_CODE,))
    yield sentences(*(step(times=times) for step in steps))
    if len(maze.starts) > 1:
        several = words.STARTS_IN_TURN if frontier.keeps_route else words.STARTS_TOGETHER
        yield several(cells=list(maze.starts))
    if len(maze.goals) > 1 and frontier.two_sided:
        yield words.GOALS_TOGETHER(cells=list(maze.goals))
    if frontier.priority:
        yield sentences(TIES[frontier.ties(maze)](), words.AGE())
    needs_h = method.informed or frontier.ties(maze) == Ties.LEAST_H
    if needs_h:
        yield estimate_rule(maze)
    if maze.diagonal or (needs_h and heuristic_of(maze) in (Heuristic.OCTILE, Heuristic.EUCLIDEAN)):
        yield words.ROUNDING()


def estimate_rule(maze: Maze) -> str:
    heuristic = heuristic_of(maze)
    if heuristic == Heuristic.ZERO or not maze.goals:
        return words.NO_ESTIMATE()
    least, _ = maze.cost_range()
    return sentences(
        words.ESTIMATE(distance=words.DISTANCES[heuristic]()),
        words.NEAREST_GOAL() if len(maze.goals) > 1 else "",
        words.TIMES_LEAST(least=least) if least != 1 else "",
    )


def code_of(method: Search) -> str:
    if isinstance(method, OwnSearch):
        return method.source
    if method.trace in METHODS:
        return ""
    return "\n".join(statement.text.text for statement in method.code.statements)
