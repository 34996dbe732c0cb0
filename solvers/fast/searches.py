"""The searches of `solvers.search` again, writing their entries instead of yielding events."""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import islice

from solvers.board import OPEN, Board
from solvers.entries import NEVER, NONE, EntryTable
from solvers.estimates import estimator
from solvers.fast.queue import QueueEntries
from solvers.fast.search_recording import FastSearch, Work
from solvers.puzzles import ROOT_TWO, Cell, Maze
from solvers.search import TOLERANCE, on_paper
from solvers.settings import USUAL

# Turns that take a few milliseconds:
QUEUE_BATCH = 2048
BATCH = 512


def can_search(maze: Maze) -> bool:
    return len(maze.starts) == 1 and maze.settings == USUAL


def breadth_first(maze: Maze, start: Cell) -> FastSearch:
    entries = QueueEntries(Board(maze))
    return FastSearch(entries, run_queue(entries, start))


def depth_first(maze: Maze, start: Cell) -> FastSearch:
    entries = EntryTable(Board(maze))
    return FastSearch(entries, run_stack(entries, start), keeps_route=True)


def dijkstra(maze: Maze, start: Cell) -> FastSearch:
    entries = EntryTable(Board(maze))
    return FastSearch(entries, run_heap(entries, start, None, counts_cost=True))


def astar(maze: Maze, start: Cell) -> FastSearch:
    entries = EntryTable(Board(maze))
    return FastSearch(entries, run_heap(entries, start, estimator(maze), counts_cost=True))


def greedy(maze: Maze, start: Cell) -> FastSearch:
    entries = EntryTable(Board(maze))
    return FastSearch(entries, run_heap(entries, start, estimator(maze), counts_cost=False))


def run_queue(entries: QueueEntries, start: Cell) -> Work:
    board, came_at, turn = entries.board, entries.came_at, entries.turn
    seen, goals, width, slanted = board.unseen(), board.goals, board.width, board.looks()[4:]
    first = board.index(start)
    entries.index.append(first)
    seen[first], came_at[first] = 0, 1
    step = 2 - turn
    while True:
        head = len(entries.expanded)
        queue = entries.index[head : head + QUEUE_BATCH].tolist()
        known = len(queue)
        for here in islice(queue, QUEUE_BATCH):  # a short queue goes on into what it gains
            step += turn
            if here in goals:
                break
            if seen[there := here - width] is None:
                seen[there], came_at[there] = 0, step + 1
                queue.append(there)
            if seen[there := here + width] is None:
                seen[there], came_at[there] = 0, step + 2
                queue.append(there)
            if seen[there := here - 1] is None:
                seen[there], came_at[there] = 0, step + 3
                queue.append(there)
            if seen[there := here + 1] is None:
                seen[there], came_at[there] = 0, step + 4
                queue.append(there)
            if slanted:
                for number, offset, sideways in slanted:
                    there = here + offset
                    if seen[there] is None and not board.cuts_corner(here, there, sideways):
                        seen[there], came_at[there] = 0, step + number
                        queue.append(there)
        entries.index.fromlist(queue[known:])
        entries.catch_up(turns=(step - 2) // turn + 1)
        if here in goals:
            return step + 1, entries.expanded[-1]
        if len(entries.expanded) == len(entries.index):
            return step + turn, NONE
        yield step + turn - 1


def run_stack(entries: EntryTable, start: Cell) -> Work:
    board, marks = entries.board, entries.marks
    looks, costs = board.looks(), board.costs()
    entry = entries.arrive(1, board.index(start), NONE, 0)
    step = 2
    entries.expand(step, entry)
    tried = bytearray([0])  # for each cell of the stack, how many moves
    while True:
        for _ in range(BATCH):
            if entry == NONE:
                return step + 1, NONE
            here = entries.index[entry]
            if here in board.goals:
                return step + 1, entry
            for number, offset, sideways in looks[tried[-1] :]:
                step += 1
                there = here + offset
                if marks[there] != OPEN or (sideways and board.cuts_corner(here, there, sideways)):
                    continue
                cost = entries.cost[entry] + costs[there] * (ROOT_TWO if sideways else 1)
                entry = entries.arrive(step, there, entry, cost)
                step += 1
                entries.expand(step, entry)
                tried[-1] = number
                tried.append(0)
                break
            else:
                step += 1
                entries.depart(step, entry)
                entry = entries.parent[entry]
                tried.pop()
        yield step


def run_heap(
    entries: EntryTable, start: Cell, estimate: Callable[[Cell], float] | None, counts_cost: bool
) -> Work:
    board, arrive = entries.board, entries.arrive
    looks, costs = board.looks(), board.costs()
    has_decimals = any(cost % 1 for cost in set(costs))  # other sums are exact
    to_beat: list[float | None] = [*board.unseen()]  # a waiting cell's cost; 0 once it is done
    heap: list[tuple[float, float, int]] = [(0, 0, arrive(1, board.index(start), NONE, 0))]
    step = 1
    while True:
        for _ in range(BATCH):
            if not heap:
                return step + 1, NONE
            entry = heappop(heap)[2]
            if entries.left[entry] != NEVER:
                continue
            step += 1
            entries.expand(step, entry)
            entries.depart(step, entry)
            here, g = entries.index[entry], entries.cost[entry]
            to_beat[here] = 0
            if here in board.goals:
                return step + 1, entry
            for number, offset, sideways in looks:
                there = here + offset
                old = to_beat[there]
                if old == 0:
                    continue
                cost = g + costs[there] * ROOT_TWO if sideways else g + costs[there]
                if old is not None and cost >= old - TOLERANCE:
                    continue
                if sideways and board.cuts_corner(here, there, sideways):
                    continue
                to_beat[there] = cost
                h = estimate(board.cell(there)) if estimate else 0
                priority = cost + h if counts_cost else h
                if has_decimals:
                    priority, h = on_paper(priority), on_paper(h)
                heappush(heap, (priority, h, arrive(step + number, there, entry, cost)))
            step += len(looks)
        yield step
