"""Brute force, straight from the rules. It shares no code with the solvers."""

import math
from itertools import product

import networkx


def cat_seconds(rows):
    """Relax every cell until nothing changes."""
    cells = {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row) if s != "#"}
    seconds = {cell: 0 if symbol == "D" else math.inf for cell, symbol in cells.items()}
    for _ in cells:
        for r, c in cells:
            for other in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                seconds[r, c] = min(seconds[r, c], seconds.get(other, math.inf) + 1)
    return min((seconds[cell] for cell in cells if cells[cell] == "M"), default=math.inf)


def doctor_ends(rows, directions, shortest_leg=1):
    """Follow every journey."""
    road = {(r, c) for r, row in enumerate(rows) for c, s in enumerate(row) if s != "X"}

    def ends(r, c, report):
        if not report:
            return {(r, c)}
        dr, dc = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}[report[0][0]]
        found, length = set(), shortest_leg
        while (r + dr * length, c + dc * length) in road:
            found |= ends(r + dr * length, c + dc * length, report[1:])
            length += 1
        return found

    return ends(*next((r, c) for r, c in road if rows[r][c] == "*"), directions)


def mouse_table(rows, k):
    """Walk every route forwards."""
    table = [[0] * len(row) for row in rows]

    def eat(r, c, energy):
        energy += rows[r][c]
        if energy > 0:
            table[r][c] = max(table[r][c], energy)
            for y, x in (r + 1, c), (r, c + 1), (r + 1, c + 2), (r + 2, c + 1):
                if y < len(rows) and x < len(rows[y]) and energy - k > 0:
                    eat(y, x, energy - k)

    eat(0, 0, 0)
    return table


def maze_graph(maze):
    floor = {(r, c) for r, row in enumerate(maze.rows) for c, s in enumerate(row) if s == "."}
    graph = networkx.DiGraph()
    graph.add_nodes_from(floor)
    for (r, c), (dr, dc) in product(floor, product((-1, 0, 1), repeat=2)):
        allowed = abs(dr) + abs(dc) == 1 or (maze.diagonal and dr and dc)
        if allowed and {(r + dr, c + dc), (r + dr, c), (r, c + dc)} <= floor:
            price = maze.costs[r + dr][c + dc] if maze.costs else 1
            graph.add_edge((r, c), (r + dr, c + dc), weight=price * math.hypot(dr, dc))
    return graph


def maze_best(maze, weight):
    lengths = networkx.shortest_path_length(maze_graph(maze), maze.start, weight=weight)
    return min((lengths[goal] for goal in maze.goals if goal in lengths), default=None)


def depth_first_order(maze):
    graph, order = maze_graph(maze), []
    ways = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]

    def visit(cell):
        order.append(cell)
        ahead = ((cell[0] + dr, cell[1] + dc) for dr, dc in ways)
        return cell in maze.goals or any(
            graph.has_edge(cell, other) and other not in order and visit(other) for other in ahead
        )

    visit(maze.start)
    return order
