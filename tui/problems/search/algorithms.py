"""The searches that cat and maze offer. A new one is a generator, and an entry in SEARCHES."""

from solvers import search
from solvers.fast import searches as fast
from tui.problems.search import code, frontiers
from tui.problems.search.algorithm import Finds, Search
from tui.words import Phrase

BREADTH_FIRST = Search(
    name="bfs",
    title=Phrase("breadth-first", "广度优先"),
    about=Phrase("a queue: finds the fewest moves", "队列：步数最少"),
    how=Phrase(
        "Breadth-first search takes cells in the order they were found, looking up, down, left, right.",
        "广度优先搜索按发现的先后取格子，依次看上、下、左、右。",
    ),
    trace=search.breadth_first,
    code=code.BREADTH_FIRST,
    frontier=frontiers.QUEUE,
    finds=Finds.FEWEST_MOVES,
    fast=fast.breadth_first,
)
DIJKSTRA = Search(
    name="dijkstra",
    title=Phrase("Dijkstra", "Dijkstra"),
    about=Phrase("a heap by cost so far: finds the cheapest", "按已花代价排序的堆：代价最小"),
    how=Phrase(
        "Dijkstra takes the cell with the least cost so far, g. Ties go to the one that has waited longest.",
        "Dijkstra 每次取已花代价 g 最小的格子；相同时取等得最久的。",
    ),
    trace=search.dijkstra,
    code=code.best_first("g"),
    frontier=frontiers.HEAP_BY_COST,
    finds=Finds.CHEAPEST,
    fast=fast.dijkstra,
)

SEARCHES = [
    BREADTH_FIRST,
    Search(
        name="dfs",
        title=Phrase("depth-first", "深度优先"),
        about=Phrase("a stack: finds a route, seldom the shortest", "栈：能找到路，但很少是最短的"),
        how=Phrase(
            "Depth-first search follows the first open neighbour (up, down, left, right) as far as it can.",
            "深度优先搜索沿第一个能走的邻格（上、下、左、右）一直走到底。",
        ),
        trace=search.depth_first,
        code=code.DEPTH_FIRST,
        frontier=frontiers.STACK,
        finds=Finds.SOME_ROUTE,
        fast=fast.depth_first,
    ),
    DIJKSTRA,
    Search(
        name="astar",
        title=Phrase("A*", "A*"),
        about=Phrase(
            "cost plus an estimate: the cheapest, sooner", "代价加估计：代价最小，而且更快"
        ),
        how=Phrase(
            "A* takes the least f = g + h: the cost so far plus an estimate of the rest. Ties go to the least h, then the longest wait.",
            "A* 每次取 f = g + h（已花代价加剩余估计）最小的格子；相同时取 h 较小的，再取等得最久的。",
        ),
        trace=search.astar,
        code=code.best_first("g + h"),
        frontier=frontiers.HEAP_BY_COST_AND_ESTIMATE,
        finds=Finds.CHEAPEST,
        informed=True,
        fast=fast.astar,
    ),
    Search(
        name="greedy",
        title=Phrase("greedy best-first", "贪心最佳优先"),
        about=Phrase("the estimate alone: quick, with no promise", "只看估计：快，但没有保证"),
        how=Phrase(
            "Greedy search takes the least h, the estimate of the way left. Ties go to the one that has waited longest.",
            "贪心搜索每次取剩余估计 h 最小的格子；相同时取等得最久的。",
        ),
        trace=search.greedy,
        code=code.best_first("h"),
        frontier=frontiers.HEAP_BY_ESTIMATE,
        finds=Finds.SOME_ROUTE,
        informed=True,
        fast=fast.greedy,
    ),
]
