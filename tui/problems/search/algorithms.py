"""The searches that cat and maze offer. A new one is a generator, and an entry in SEARCHES."""

from solvers import search, variants
from solvers.fast import searches as fast
from solvers.methods import settings_of
from tui.problems.search import code, frontiers, variant_frontiers
from tui.problems.search.algorithm import Finds, Search
from tui.words import Phrase

BREADTH_FIRST = Search(
    name="bfs",
    title=Phrase("breadth-first", "广度优先"),
    about=Phrase("a queue: finds the fewest moves", "队列：步数最少"),
    how=Phrase(
        "Breadth-first search takes cells in the order they were found, looking {order}.",
        "广度优先搜索按发现的先后取格子，依次看{order}。",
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
        "Dijkstra takes the cell with the least cost so far, g. {ties}",
        "Dijkstra 每次取已花代价 g 最小的格子。{ties}",
    ),
    trace=search.dijkstra,
    code=code.best_first("g"),
    frontier=frontiers.HEAP_BY_COST,
    finds=Finds.CHEAPEST,
    fast=fast.dijkstra,
    takes=settings_of("dijkstra"),
)

SEARCHES = [
    BREADTH_FIRST,
    Search(
        name="dfs",
        title=Phrase("depth-first", "深度优先"),
        about=Phrase("a stack: finds a route, seldom the shortest", "栈：能找到路，但很少是最短的"),
        how=Phrase(
            "Depth-first search follows the first open neighbour ({order}) as far as it can.",
            "深度优先搜索沿第一个能走的邻格（{order}）一直走到底。",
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
            "A* takes the least f = g + {times}h: the cost so far plus an estimate of the rest. {ties}",
            "A* 每次取 f = g + {times}h（已花代价加剩余估计）最小的格子。{ties}",
        ),
        trace=search.astar,
        code=code.best_first("g + h"),
        frontier=frontiers.HEAP_BY_COST_AND_ESTIMATE,
        finds=Finds.CHEAPEST,
        informed=True,
        fast=fast.astar,
        takes=settings_of("astar"),
    ),
    Search(
        name="greedy",
        title=Phrase("greedy best-first", "贪心最佳优先"),
        about=Phrase("the estimate alone: quick, with no promise", "只看估计：快，但没有保证"),
        how=Phrase(
            "Greedy search takes the least h, the estimate of the way left. {ties}",
            "贪心搜索每次取剩余估计 h 最小的格子。{ties}",
        ),
        trace=search.greedy,
        code=code.best_first("h"),
        frontier=frontiers.HEAP_BY_ESTIMATE,
        finds=Finds.SOME_ROUTE,
        informed=True,
        fast=fast.greedy,
        takes=settings_of("greedy"),
    ),
    Search(
        name="stack-dfs",
        title=Phrase("stack search", "栈式深度优先"),
        about=Phrase("depth-first as breadth-first with a stack", "把广度优先的队列换成栈"),
        how=Phrase(
            "This depth-first search pushes every new neighbour ({order}), and then pops the newest.",
            "这种深度优先搜索把所有新邻格（{order}）压栈，再弹出最新的。",
        ),
        trace=variants.with_a_stack,
        code=code.WITH_A_STACK,
        frontier=variant_frontiers.PLAIN_STACK,
        is_for_small_maps=True,
        finds=Finds.SOME_ROUTE,
    ),
    Search(
        name="iddfs",
        title=Phrase("iterative deepening", "迭代加深"),
        about=Phrase(
            "depth-first to a rising limit: the fewest moves", "逐轮放宽限制的深度优先：步数最少"
        ),
        how=Phrase(
            "Iterative deepening searches depth-first ({order}) with a limit of 0 moves, then starts again with 1, then 2.",
            "迭代加深先以 0 步为限做深度优先搜索（{order}），再以 1 步、2 步为限从头来过。",
        ),
        trace=variants.iterative_deepening,
        code=code.ITERATIVE_DEEPENING,
        frontier=variant_frontiers.STACK_WITH_A_LIMIT,
        is_for_small_maps=True,
        finds=Finds.FEWEST_MOVES,
    ),
    Search(
        name="bidirectional",
        title=Phrase("bidirectional", "双向搜索"),
        about=Phrase(
            "breadth-first from both ends: the fewest moves", "从两端同时广度优先：步数最少"
        ),
        how=Phrase(
            "Two breadth-first searches, from the start and from the goal, take turns a wave at a time until they meet.",
            "两个广度优先搜索分别从起点和目标出发，轮流扩展一层，直到相遇。",
        ),
        trace=variants.bidirectional,
        code=code.BIDIRECTIONAL,
        frontier=variant_frontiers.TWO_QUEUES,
        is_for_small_maps=True,
        finds=Finds.FEWEST_MOVES,
    ),
]
