from collections import deque

MOVES = (0, 1), (1, 0), (0, -1), (-1, 0)


def neighbours(grid, r, c):
    for down, right in MOVES:
        x, y = r + down, c + right
        if 0 <= x < n and 0 <= y < m and grid.get((x, y)) != "#":
            yield x, y


def breadth_first(grid, start):
    distance = {start: 0}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        if grid.get(cell) == "M":
            return distance[cell]
        for other in neighbours(grid, *cell):
            if other not in distance:
                distance[other] = distance[cell] + 1
                queue.append(other)
    return 999


def first_route(grid, cell):
    seen, route = {cell}, [cell]
    while route and grid[route[-1]] != "M":
        ahead = [other for other in neighbours(grid, *route[-1]) if other not in seen][:1]
        seen.update(ahead)
        route = route + ahead if ahead else route[:-1]
    return len(route) - 1 if route else 999


def every_route(grid, cell, seen=frozenset()):
    if grid[cell] == "M":
        return 0
    others = (other for other in neighbours(grid, *cell) if other not in seen)
    return 1 + min((every_route(grid, other, seen | {cell}) for other in others), default=999)


for _ in range(int(input())):
    n, m, hp = map(int, input().split())
    grid = {(r, c): symbol for r in range(n) for c, symbol in enumerate(input())}
    start = next(cell for cell in grid if grid[cell] == "D")
    seconds = breadth_first(grid, start)
    print(seconds if seconds <= hp else "OMG! DUDU is bound to Kneel keyboard")
