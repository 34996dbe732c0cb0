"""A search's answer key: a row for each cell expanded, with the frontier after its turn."""

from bisect import insort
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from math import ceil
from typing import NamedTuple

from solvers.puzzles import ROOT_TWO, Answer, Cell, Maze, Route, area_of, size_of
from solvers.search import Deepened, Expanded, Finished, Improved, Met, Queued, Retreated
from tui.problems.answer_key import AnswerKey, Column, Row, numbers_up_to
from tui.problems.search.algorithm import GridSearch
from tui.problems.search.frontiers import Frontier, G
from tui.words import answer_key as words
from tui.words import runs, show
from tui.words.numbers import SHORT

MOST_REPEATS = 100  # listed of a queue that grows without end


class Entry(NamedTuple):
    order: tuple[float, ...]
    cell: Cell
    text: str


class WaitingCells:
    """In the order of leaving, each with the number that decides it."""

    def __init__(self, maze: Maze, frontier: Frontier) -> None:
        self._repeats, self._tickets = frontier.repeats, count()
        self._order = frontier.order(maze)
        self._priority = frontier.priority(maze) if frontier.priority else None
        self._name = (frontier.first_by or G).name.en
        self._entries: list[Entry] = []
        self._costs: dict[Cell, float] = {}  # of the cells that wait, unless they may repeat

    def __str__(self) -> str:
        listed = self._entries[:MOST_REPEATS] if self._repeats else self._entries
        hidden = len(self._entries) - len(listed)
        more = [runs.MORE.en.format(count=hidden)] if hidden else []
        return ", ".join([*(entry.text for entry in listed), *more])

    def __contains__(self, cell: Cell) -> bool:
        return cell in self._costs

    def add(self, cell: Cell, cost: float) -> None:
        if not self._repeats:
            if self._costs.get(cell, cost) < cost:
                return  # a second, costlier offer, as a lazy heap takes them
            self.remove(cell)
            self._costs[cell] = cost
        number = self._priority(cost, cell)[0] if self._priority else cost
        text = f"{show(cell)} {self._name}={show(number)}"
        insort(self._entries, Entry(self._order(cost, cell, next(self._tickets)), cell, text))

    def remove(self, cell: Cell) -> None:
        if self._costs.pop(cell, None) is not None or self._repeats:
            del self._entries[next(n for n, each in enumerate(self._entries) if each.cell == cell)]


def answer_key(
    maze: Maze,
    search: GridSearch[object],
    events: Iterable[object],
    judge: Callable[[Route], Answer] | None = None,
) -> AnswerKey:
    def ending(last: Finished) -> list[str]:
        lines = [words.ROUTE(cells=" ".join(map(show, last.route)))] if last.route else []
        return [*lines, words.OUTPUT(output=judge(last.route).output)] if judge else lines

    frontier = search.frontier
    if frontier.keeps_route:
        rows = down_a_route(events)
    elif frontier.two_sided:
        rows = from_both_ends(maze, frontier, events)
    else:
        rows = turns(maze, frontier, events)
    numbered = ((str(number), *row) for number, row in enumerate(rows, 1))
    return AnswerKey(tuple(columns_of(maze, search)), numbered, ending)


def columns_of(maze: Maze, search: GridSearch[object]) -> Iterator[Column]:
    frontier, cells, cell_width = search.frontier, area_of(maze), len(show(size_of(maze.rows)))
    moves = search.budget if frontier.repeats and search.budget else cells
    yield numbers_up_to(words.NUMBER, search.budget or (cells**2 if frontier.deepens else cells))
    if frontier.deepens:
        yield numbers_up_to(words.LIMIT, cells)
    yield Column(words.EXPANDED, cell_width + 2 * search.margin)  # with room for minus signs
    yield Column(words.COST, cost_width(maze, moves), is_number=True)
    if frontier.two_sided:
        yield Column(words.MEETS, cell_width)
        yield Column(words.FROM_START, None)
        yield Column(words.FROM_GOAL, None)
    elif frontier.keeps_route:
        yield Column(words.STACK, None)
    else:
        yield Column(words.FRONTIER if frontier.is_ordered else words.WAITING, None)


def cost_width(maze: Maze, moves: int) -> int:
    _, greatest = maze.cost_range()
    dearest = ceil(moves * greatest * (ROOT_TWO if maze.diagonal else 1))
    has_fractions = maze.diagonal or any(cost % 1 for row in maze.costs or () for cost in set(row))
    return len(str(dearest)) + (1 + SHORT if has_fractions else 0)


def turns(maze: Maze, frontier: Frontier, events: Iterable[object]) -> Iterator[Row]:
    """A row is whole only when the next turn begins."""
    waiting = WaitingCells(maze, frontier)
    turn: Row = ()
    for event in events:
        if turn and isinstance(event, Expanded | Finished):
            yield *turn, str(waiting)
        match event:
            case Queued() | Improved():
                waiting.add(event.cell, event.cost)
            case Expanded():
                waiting.remove(event.cell)
                turn = show(event.cell), show(event.cost)
            case Retreated():
                waiting.remove(event.cell)


def down_a_route(events: Iterable[object]) -> Iterator[Row]:
    """The stack as it is on entering a cell, which is on top."""
    stack: list[str] = []
    limit: Row = ()
    for event in events:
        match event:
            case Deepened():
                limit = (str(event.limit),)
            case Queued():
                stack.append(f"{show(event.cell)} g={show(event.cost)}")
            case Expanded():
                yield *limit, show(event.cell), show(event.cost), ", ".join(reversed(stack))
            case Retreated():
                stack.pop()


def from_both_ends(maze: Maze, frontier: Frontier, events: Iterable[object]) -> Iterator[Row]:
    forward, backward = WaitingCells(maze, frontier), WaitingCells(maze, frontier)
    starts, side = set(maze.starts), forward
    turn: Row = ()
    meets = ""
    for event in events:
        if turn and isinstance(event, Expanded | Finished):
            yield *turn, meets, str(forward), str(backward)
        match event:
            case Queued(parent=None):
                is_start = event.cell in starts and event.cell not in forward
                (forward if is_start else backward).add(event.cell, event.cost)
            case Queued():
                side.add(event.cell, event.cost)
            case Expanded():
                side = forward if event.cell in forward else backward
                side.remove(event.cell)
                turn = show(event.cell), show(event.cost)
            case Met():
                meets = show(event.neighbour)
