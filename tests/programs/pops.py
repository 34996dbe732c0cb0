"""The cells that a search takes from its frontier, worked out from the map alone."""

from itertools import count

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def cells_of(rows):
    return {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}


def holding(symbol, cells):
    return [cell for cell in cells if cells[cell] == symbol]


def beside(cell, cells, order="UDLR"):
    around = [(cell[0] + MOVES[way][0], cell[1] + MOVES[way][1]) for way in order]
    return [other for other in around if other in cells]


def flood(rows, order="UDLR", *, start="S", until=None, newest_first=False):
    """Each cell is marked as it joins a queue, or a stack."""
    cells = cells_of(rows)
    waiting, taken = holding(start, cells), []
    while waiting:
        taken.append(waiting.pop(-1 if newest_first else 0))
        if cells[taken[-1]] == until:
            break
        for cell in beside(taken[-1], cells, order):
            if cells[cell] != "#" and cell not in waiting + taken:
                waiting.append(cell)
    return taken


def breaking_one_wall(rows):
    """A cell may be taken twice: with a wall broken, and without."""
    cells = cells_of(rows)
    states = [(cell, 0) for cell in holding("S", cells)]
    for turn in count():
        here, broken = states[turn]
        if cells[here] == "G":
            break
        for cell in beside(here, cells):
            state = cell, broken + (cells[cell] == "#")
            if state[1] <= 1 and state not in states:
                states.append(state)
    return [cell for cell, _ in states[: turn + 1]]


def breaking_fewest_walls(rows):
    """An open cell joins the front, and a wall the back."""
    cells = cells_of(rows)
    waiting, taken = holding("S", cells), []
    while not taken or cells[taken[-1]] != "G":
        taken.append(waiting.pop(0))
        for cell in beside(taken[-1], cells):
            if cell not in waiting + taken:
                waiting.insert(len(waiting) if cells[cell] == "#" else 0, cell)
    return taken


def cheapest_first(rows, *, until_corner=False):
    """Every cell by its least cost from the top left, and equals in reading order."""
    cells = cells_of(rows)
    least = dict.fromkeys(cells, float("inf")) | {(0, 0): 0}
    for _ in cells:
        for cell in cells:
            for source in beside(cell, cells):
                least[cell] = min(least[cell], least[source] + int(cells[cell]))
    taken = sorted(cells, key=lambda cell: (least[cell], cell))
    return taken[: taken.index(max(cells)) + 1] if until_corner else taken


def no_frontier(rows):
    return []
