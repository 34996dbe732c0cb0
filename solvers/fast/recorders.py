"""The searches of `solvers.search` again, writing a log instead of yielding events."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import Any, NamedTuple

from solvers.estimates import estimator
from solvers.fast.board import OPEN, Board
from solvers.fast.entry_log import BATCH, NEVER, EntryLog
from solvers.fast.log import NONE, Log
from solvers.fast.queue_log import QueueLog
from solvers.puzzles import ROOT_TWO
from solvers.search import TOLERANCE


class Recorder(NamedTuple):
    log: Log
    work: Iterator[None]  # it pauses after a few milliseconds, with the log whole so far


def recorder(board: Board, algorithm: str) -> Recorder:
    start = board.maze.start
    if start is None or not board.maze.is_open(start):
        nothing = EntryLog(board)
        nothing.finish(1)
        return Recorder(nothing, iter(()))
    if algorithm == "bfs":
        queue = QueueLog(board)
        return Recorder(queue, queue.search(start))
    log = EntryLog(board)
    log.arrive(1, board.index(start), NONE, 0)
    return Recorder(
        log, depth_first(log) if algorithm == "dfs" else best_first(log, *WEIGHTS[algorithm])
    )


def depth_first(log: EntryLog) -> Iterator[None]:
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


def best_first(log: EntryLog, g_weight: int, h_weight: int) -> Iterator[None]:
    board, looks, costs = log.board, log.board.looks(), log.board.costs()
    estimate, arrive = estimator(board.maze), log.arrive
    known: list[Any] = board.unseen()  # or a waiting cell's cost; 0 where none is wanted
    heap: list[tuple[float, float, int]] = [(0, 0, 0)]
    step = 1
    log.estimate.append(estimate(log.cell(0)) if h_weight else 0)
    while True:
        for _ in range(BATCH):
            if not heap:
                return log.finish(step + 1)
            entry = heappop(heap)[2]
            if log.left[entry] != NEVER:
                continue
            step += 1
            here, g = log.take(step, entry), log.cost[entry]
            known[here] = 0
            if here in board.goals:
                return log.finish(step + 1, entry)
            for number, offset, sideways in looks:
                old = known[there := here + offset]
                if old == 0:
                    continue
                cost = g + costs[there] * ROOT_TWO if sideways else g + costs[there]
                if old is not None and cost >= old - TOLERANCE:
                    continue
                if sideways and board.cuts_corner(here, there, sideways):
                    continue
                known[there], h = cost, estimate(board.cell(there)) if h_weight else 0
                log.estimate.append(h)
                heappush(heap, (g_weight * cost + h, h, arrive(step + number, there, entry, cost)))
            step += len(looks)
        log.length = step
        yield
