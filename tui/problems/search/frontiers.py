"""The ways in which a search keeps the cells that wait, and the words for each.

A phrase about an entry may use {cell}, its cost {g}, its estimate {h}, their sum {f}, and {far};
and of the settings, the neighbours' {order}, the rule for {ties}, and a weight as {times}.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from solvers import search
from solvers.puzzles import Cell, Maze
from solvers.settings import Ties
from tui.paint.scene import Shape
from tui.words import Phrase


class Numbers(NamedTuple):
    """Of one entry."""

    g: float
    h: float
    f: float
    p: float  # the first part of its priority
    since: int  # the step at which it came


class Column(NamedTuple):
    name: Phrase
    of: Callable[[Numbers], float]


COST = Column(Phrase("cost", "代价"), lambda numbers: numbers.g)
G = Column(Phrase("g", "g"), lambda numbers: numbers.g)
H = Column(Phrase("h", "h"), lambda numbers: numbers.h)
F = Column(Phrase("f", "f"), lambda numbers: numbers.f)
PRIORITY = Column(Phrase("priority", "优先值"), lambda numbers: numbers.p)
SINCE = Column(Phrase("since", "加入步"), lambda numbers: numbers.since)

OLDEST, NEWEST = Phrase("oldest", "先到"), Phrase("newest", "后到")
BY_AGE = Phrase("{age} first", "{age}的在前")
BY_TWO = Phrase("least {first}, then {age}", "{first} 小者先，再取{age}的")
BY_THREE = Phrase("by {first}, then {second}, then {age}", "依次比 {first}、{second}，再取{age}的")


@dataclass(frozen=True, kw_only=True)
class Frontier:
    """The defaults claim nothing about the order, so they are true of any search."""

    keeps_route: bool = False  # a cell stays until the search retreats from it
    in_waves: bool = False
    newest_first: bool = False
    repeats: bool = False  # a cell may wait many times over
    two_sided: bool = False  # the goals have a frontier too
    deepens: bool = False  # the search begins again, with a higher limit each time
    priority: Callable[[Maze], search.Priority] | None = None  # else the oldest is listed first
    usual_ties: Ties = Ties.OLDEST

    shape: Shape = Shape.TABLE
    first_by: Column | None = None  # what shows the priority
    title: Phrase = Phrase("Waiting", "等待中")
    so_far: Phrase = Phrase(
        "So far the search has expanded {expanded:cell|cells}, with {waiting:,} waiting.",
        "到目前为止，搜索已扩展 {expanded:,} 格，还有 {waiting:,} 格在等待。",
    )
    legend: Phrase = Phrase("waiting", "等待中")
    state: Phrase = Phrase("It is waiting.", "它正在等待。")
    starts: Phrase = Phrase("{cell} is put in to wait, {far}.", "{cell} 加入等待，它{far}。")
    joins: Phrase = Phrase("It is put in to wait, {far}.", "它加入等待，它{far}。")
    turn: Phrase = Phrase("{cell} is expanded, {far}.", "扩展 {cell}，它{far}。")
    looks_next: Phrase = Phrase("{turn}", "{turn}")
    brings: Phrase = Phrase("{turn} It adds {cells}.", "{turn}它加入了 {cells}。")
    brings_none: Phrase = Phrase("{turn} It adds no cell.", "{turn}它没有加入任何格子。")
    ask: Phrase = Phrase("Which cell is expanded next?", "下一个扩展的是哪一格？")
    because: Phrase = Phrase("It is {cell}, {far}.", "是 {cell}，它{far}。")

    @property
    def is_ordered(self) -> bool:
        """Whether it is known which entry leaves next."""
        return self.keeps_route or self.in_waves or self.newest_first or self.priority is not None

    def ties(self, maze: Maze) -> Ties:
        return Ties.NEWEST if self.newest_first else maze.settings.ties or self.usual_ties

    def order(self, maze: Maze) -> Callable[[float, Cell, int], tuple[float, ...]]:
        """A key for the order of leaving, of an entry's cost, its cell and its number."""
        priority = self.priority(maze) if self.priority else lambda g, cell: ()
        sign = -1 if self.ties(maze) == Ties.NEWEST else 1
        return lambda g, cell, entry: (*priority(g, cell), sign * entry)

    def deciding(self, maze: Maze) -> tuple[Column, ...]:
        """The numbers that decide the order, the most important first."""
        columns = [self.first_by] if self.first_by else []
        if self.ties(maze) == Ties.LEAST_H and H not in columns:
            columns.append(H)
        return (*columns, SINCE)

    def columns(self, maze: Maze) -> tuple[Column, ...]:
        return tuple(dict.fromkeys((*self.deciding(maze), G))) if self.first_by else (COST,)

    def rule(self, maze: Maze) -> str:
        *names, _ = (column.name() for column in self.deciding(maze))
        age = NEWEST() if self.ties(maze) == Ties.NEWEST else OLDEST()
        if len(names) == 2:
            return BY_THREE(first=names[0], second=names[1], age=age)
        return BY_TWO(first=names[0], age=age) if names else BY_AGE(age=age)


UNKNOWN = Frontier()

NEIGHBOURS_NEXT = Phrase(
    "{turn} It is not the goal, so its neighbours are next.",
    "{turn}它不是目标，接下来看它的邻格。",
)
NOTHING_NEW = Phrase(
    "{turn} Its neighbours are all blocked or already seen.",
    "{turn}它的邻格不是走不通，就是已经见过。",
)

QUEUE = Frontier(
    in_waves=True,
    shape=Shape.ROW,
    title=Phrase("Queue", "队列"),
    legend=Phrase("queued", "在队列中"),
    state=Phrase("It waits in the queue.", "它正在队列中等待。"),
    starts=Phrase(
        "The start, {cell}, is marked as seen and joins the queue.",
        "起点 {cell} 标记为已见，并加入队列。",
    ),
    joins=Phrase("It is {far}, and joins the back of the queue.", "它{far}，加入队尾。"),
    turn=Phrase("{cell} leaves the front of the queue, {far}.", "{cell} 从队首出队，它{far}。"),
    looks_next=NEIGHBOURS_NEXT,
    brings=Phrase("{turn} It adds {cells} to the queue.", "{turn}它把 {cells} 加入队列。"),
    brings_none=NOTHING_NEW,
    ask=Phrase("Which cell leaves the queue next?", "下一个出队的是哪一格？"),
    because=Phrase(
        "It is {cell}: it has waited longest, and a queue is first in, first out. It is {far}.",
        "是 {cell}：它等得最久，而队列先进先出。它{far}。",
    ),
)

STACK = Frontier(
    keeps_route=True,
    shape=Shape.PILE,
    title=Phrase("Stack", "栈"),
    so_far=Phrase(
        "So far the search has entered {expanded:cell|cells}, and its stack is {waiting} deep.",
        "到目前为止，搜索走进过 {expanded:,} 格，栈深 {waiting}。",
    ),
    legend=Phrase("on the stack", "在栈中"),
    state=Phrase("It is on the stack.", "它在栈中。"),
    starts=Phrase(
        "The start, {cell}, is marked as seen and goes on the stack.",
        "起点 {cell} 标记为已见，并压入栈中。",
    ),
    joins=Phrase(
        "It goes on the stack, and the other neighbours must wait.",
        "它被压入栈中，其余邻格只能先等着。",
    ),
    turn=Phrase("The search goes on to {cell}, the top of the stack.", "搜索走到栈顶的 {cell}。"),
    looks_next=NEIGHBOURS_NEXT,
    ask=Phrase(
        "Which new cell does the search enter next? It tries {order}.",
        "搜索接下来会走进哪一个新格子？它依次试{order}。",
    ),
    because=Phrase(
        "It is {cell}: the first new neighbour ({order}) of {parent}, the deepest cell that still has one.",
        "是 {cell}：{parent} 是还有新邻格的最深的格子，按{order}它排第一。",
    ),
)


def heap(priority: Callable[[Maze], search.Priority]) -> Frontier:
    """`priority` must be the one that the trace uses. Its first part is {p} in the phrases."""
    return Frontier(
        priority=priority,
        first_by=PRIORITY,
        title=Phrase("Heap", "堆"),
        legend=Phrase("in the heap", "在堆中"),
        state=Phrase("It waits in the heap.", "它正在堆中等待。"),
        starts=Phrase(
            "The start, {cell}, goes into the heap with g = 0.", "起点 {cell} 放入堆中，g = 0。"
        ),
        joins=Phrase("It goes into the heap with priority {p}.", "它放入堆中，优先值是 {p}。"),
        turn=Phrase(
            "{cell} leaves the heap with the least priority, {p}.",
            "{cell} 出堆，它的优先值 {p} 最小。",
        ),
        looks_next=NEIGHBOURS_NEXT,
        brings=Phrase(
            "{turn} It finds a new or cheaper way to {cells}.",
            "{turn}它为 {cells} 找到了新的或更便宜的路。",
        ),
        brings_none=NOTHING_NEW,
        ask=Phrase("Which cell leaves the heap next?", "下一个出堆的是哪一格？"),
        because=Phrase(
            "It is {cell}: none has a priority below its {p}.", "是 {cell}：它的优先值 {p} 最小。"
        ),
    )


HEAP_BY_COST = replace(
    heap(search.by_cost),
    first_by=G,
    joins=Phrase("It goes into the heap with g = {g}.", "它放入堆中，g = {g}。"),
    turn=Phrase(
        "{cell} leaves the heap with the least cost, g = {g}.",
        "{cell} 出堆，它的代价最小，g = {g}。",
    ),
    because=Phrase(
        "It is {cell}: no waiting cell costs less than its g = {g}. {ties}",
        "是 {cell}：它的 g = {g} 最小。{ties}",
    ),
)
HEAP_BY_COST_AND_ESTIMATE = replace(
    heap(search.by_cost_and_estimate),
    first_by=F,
    usual_ties=Ties.LEAST_H,
    joins=Phrase(
        "It goes into the heap with f = {g} + {times}{h} = {f}.",
        "它放入堆中，f = {g} + {times}{h} = {f}。",
    ),
    turn=Phrase(
        "{cell} leaves the heap with the least f = {g} + {times}{h} = {f}.",
        "{cell} 出堆，它的 f 最小，f = {g} + {times}{h} = {f}。",
    ),
    because=Phrase(
        "It is {cell}: none has a smaller f than its {g} + {times}{h} = {f}. {ties}",
        "是 {cell}：它的 f = {g} + {times}{h} = {f} 最小。{ties}",
    ),
)
HEAP_BY_ESTIMATE = replace(
    heap(search.by_estimate),
    first_by=H,
    joins=Phrase("It goes into the heap with h = {h}.", "它放入堆中，h = {h}。"),
    turn=Phrase(
        "{cell} leaves the heap with the least estimate, h = {h}.",
        "{cell} 出堆，它的估计最小，h = {h}。",
    ),
    because=Phrase(
        "It is {cell}: none looks nearer than its h = {h}. {ties}",
        "是 {cell}：它的 h = {h} 最小。{ties}",
    ),
)
