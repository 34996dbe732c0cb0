"""The searches of `solvers.search` again, writing a log instead of yielding events.

Each is a generator that pauses after a few milliseconds' work, with the log whole so far.
"""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import islice, repeat
from operator import sub

from solvers.estimates import estimator
from solvers.fast.board import DONE, OPEN, WAITING
from solvers.fast.log import NEVER, NONE, Log
from solvers.puzzles import ROOT_TWO
from solvers.search import TOLERANCE, Event, Expanded, Finished, Queued, Retreated

BATCH = 1024


def record(log: Log, algorithm: str) -> Iterator[None]:
    maze = log.board.maze
    if maze.start is None or not maze.is_open(maze.start):
        log.finish(1)
        return iter(())
    log.arrive(1, log.board.index(maze.start), NONE, 0)
    if algorithm == "bfs":
        return breadth_first(log)
    if algorithm == "dfs":
        return depth_first(log)
    return best_first(log, *WEIGHTS[algorithm])


def breadth_first(log: Log) -> Iterator[None]:
    """The loop notes only which cell came when: the rest follows from the order of a queue."""
    board, marks, looks, goals = log.board, log.marks, log.board.looks(), log.board.goals
    turn = 1 + len(looks)  # the steps that one cell takes
    log.left[0], step = 2, 2 - turn
    queue, push, stamp = iter(log.index), log.index.append, log.came.append
    while True:
        for here in islice(queue, BATCH):
            step += turn
            marks[here] = DONE
            if here in goals:
                catch_up(log, step, turn)
                return log.finish(step + 1, log.latest[here])
            for number, offset, sideways in looks:
                if marks[there := here + offset] == OPEN and not (
                    sideways and board.cuts_corner(here, there, sideways)
                ):
                    marks[there] = WAITING
                    push(there)
                    stamp(step + number)
        catch_up(log, step, turn)
        log.length = step + turn - 1
        mark_waves(log, turn)
        if len(log.expanded) == len(log.index):
            return log.finish(log.length + 1)
        yield


def catch_up(log: Log, step: int, turn: int) -> None:
    """Fill in a breadth-first log up to the expansion at `step`."""
    maze, cost, latest = log.board.maze, log.cost, log.latest
    new = range(len(log.parent), len(log.index))
    parents = [(came - 2) // turn for came in log.came[new.start :]]
    log.parent.fromlist(parents)
    log.earlier.extend(repeat(NONE, len(new)))
    log.left.extend(range(2 + new.start * turn, 2 + new.stop * turn, turn))
    log.crowd.extend(map(sub, new, parents))
    for entry, index in enumerate(log.index[new.start :], new.start):
        latest[index] = entry
    if maze.costs or maze.diagonal:
        for entry, parent in zip(new, parents, strict=True):
            cost.append(cost[parent] + maze.move_cost(log.cell(parent), log.cell(entry)))
    else:
        for parent in parents:
            cost.append(cost[parent] + 1)
    turns = range(len(log.expanded), (step - 2) // turn + 1)
    log.expanded.extend(turns)
    log.departed.extend(log.expanded[turns.start :])
    log.expanded_at.extend(log.left[turns.start : turns.stop])
    log.length = step
    mark_waves(log, turn)


def mark_waves(log: Log, turn: int) -> None:
    """A wave is the cells that were waiting when the wave before it ended."""
    ends = log.wave_ends
    while True:
        end = 1 + turn * log.entries_by(ends[-1] if ends else 1)
        if end > log.length or (ends and end == ends[-1]):
            return
        ends.append(end)


def depth_first(log: Log) -> Iterator[None]:
    board, marks, looks, costs = log.board, log.marks, log.board.looks(), log.board.costs()
    entry, step, tried = 0, 2, bytearray([0])  # for each cell of the stack, the moves tried
    log.expand(step, entry)
    while True:
        for _ in range(BATCH):
            if entry == NONE or (here := log.index[entry]) in board.goals:
                return log.finish(step + 1, entry)
            for number, offset, sideways in looks[tried[-1] :]:
                step += 1
                if marks[there := here + offset] == OPEN and not (
                    sideways and board.cuts_corner(here, there, sideways)
                ):
                    cost = log.cost[entry] + costs[there] * (ROOT_TWO if sideways else 1)
                    entry = log.arrive(step, there, entry, cost)
                    log.expand(step := step + 1, entry)
                    tried[-1] = number
                    tried.append(0)
                    break
            else:
                log.depart(step := step + 1, entry)
                entry = log.parent[entry]
                tried.pop()
        log.length = step
        yield


WEIGHTS = {"dijkstra": (1, 0), "astar": (1, 1), "greedy": (0, 1)}  # of g and h in the priority


def best_first(log: Log, g_weight: int, h_weight: int) -> Iterator[None]:
    board, marks, looks, costs = log.board, log.marks, log.board.looks(), log.board.costs()
    estimate = estimator(board.maze)
    log.estimate.append(estimate(log.cell(0)) if h_weight else 0)
    heap: list[tuple[float, float, int]] = [(0, 0, 0)]
    step = 1
    while True:
        for _ in range(BATCH // 2):
            if not heap:
                return log.finish(step + 1)
            entry = heappop(heap)[2]
            if log.left[entry] != NEVER:
                continue
            step += 1
            log.expand(step, entry)
            log.depart(step, entry)
            here, g = log.index[entry], log.cost[entry]
            if here in board.goals:
                return log.finish(step + 1, entry)
            for number, offset, sideways in looks:
                mark = marks[there := here + offset]
                if mark != OPEN and mark != WAITING:
                    continue
                cost = g + costs[there] * ROOT_TWO if sideways else g + costs[there]
                if mark == WAITING and cost >= log.cost[log.latest[there]] - TOLERANCE:
                    continue
                if sideways and board.cuts_corner(here, there, sideways):
                    continue
                h = estimate(board.cell(there)) if h_weight else 0
                log.estimate.append(h)
                heappush(
                    heap, (g_weight * cost + h, h, log.arrive(step + number, there, entry, cost))
                )
            step += len(looks)
        log.length = step
        yield


def follow(log: Log, events: Iterable[Event], stacked: bool) -> Iterator[None]:
    """Write down a trace that has no fast road. It keeps a stack, or else a queue."""
    index, turn = log.board.index, 1 + len(log.moves)
    for step, event in enumerate(events, 1):
        match event:
            case Queued(cell, parent, cost):
                log.arrive(step, index(cell), log.latest[index(parent)] if parent else NONE, cost)
            case Expanded(cell):
                log.expand(step, log.latest[index(cell)])
                if not stacked:
                    log.depart(step, log.latest[index(cell)])
            case Retreated(cell):
                log.depart(step, log.latest[index(cell)])
            case Finished(route):
                if not stacked and log.index:
                    mark_waves(log, turn)
                arrivals = list(log.entries_of(route[-1]))[::-1] if route else []
                return log.finish(step, min(arrivals, key=log.cost.__getitem__, default=NONE))
        log.length = step
        if step % BATCH == 0:
            if not stacked:
                mark_waves(log, turn)
            yield
