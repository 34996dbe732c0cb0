"""The baselines for `solve`: nested loops for doctor and mouse, and networkx for a maze."""

import sys


def doctor(words):
    rows, columns = int(words[0]), int(words[1])
    grid = words[2 : 2 + rows]
    here = [[symbol == "*" for symbol in row] for row in grid]
    for direction in words[3 + rows :]:
        after = [[False] * columns for _ in range(rows)]
        if direction in ("EAST", "WEST"):
            for r in range(rows):
                moving = False
                for c in range(columns) if direction == "EAST" else range(columns - 1, -1, -1):
                    if grid[r][c] == "X":
                        moving = False
                    else:
                        after[r][c] = moving
                        moving = moving or here[r][c]
        else:
            for c in range(columns):
                moving = False
                for r in range(rows) if direction == "SOUTH" else range(rows - 1, -1, -1):
                    if grid[r][c] == "X":
                        moving = False
                    else:
                        after[r][c] = moving
                        moving = moving or here[r][c]
        here = after
    for row, flags in zip(grid, here, strict=True):
        print(
            "".join(
                "*" if flag else s.replace("*", ".") for s, flag in zip(row, flags, strict=True)
            )
        )


def mouse(words):
    numbers = map(int, words)
    n, m, k = next(numbers), next(numbers), next(numbers)
    cheese = [[next(numbers) for _ in range(1 + r * m)] for r in range(n)]
    best = [[0] * len(row) for row in cheese]
    best[0][0] = cheese[0][0]
    for r in range(1, n):
        for c in range(len(cheese[r])):
            most = 0
            for down, right in (1, 0), (0, 1), (1, 2), (2, 1):
                if r >= down and 0 <= c - right < len(best[r - down]):
                    most = max(most, best[r - down][c - right] - k)
            if most > 0:
                best[r][c] = max(0, most + cheese[r][c])
    print(min(filter(None, best[-1]), default="what a pity mouse!!"))


def maze(words):
    import networkx

    grid, graph = words[2:], networkx.Graph()
    for r, row in enumerate(grid):
        for c, symbol in enumerate(row):
            if symbol != "#":
                if r and grid[r - 1][c] != "#":
                    graph.add_edge((r - 1, c), (r, c))
                if c and row[c - 1] != "#":
                    graph.add_edge((r, c - 1), (r, c))
    print(networkx.shortest_path_length(graph, (0, 0), (len(grid) - 1, len(grid[0]) - 1)))


if __name__ == "__main__":
    with open(sys.argv[2]) as file:
        globals()[sys.argv[1]](file.read().split())
