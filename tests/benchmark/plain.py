"""The baselines for `solve`: nested loops for doctor and mouse; networkx and scipy for a maze."""

import sys


def doctor(text):
    words = text.split()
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


def mouse(text):
    numbers = map(int, text.split())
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


def maze(text):
    import networkx

    grid, graph = text.split()[2:], networkx.Graph()
    for r, row in enumerate(grid):
        for c, symbol in enumerate(row):
            if symbol != "#":
                if r and grid[r - 1][c] != "#":
                    graph.add_edge((r - 1, c), (r, c))
                if c and row[c - 1] != "#":
                    graph.add_edge((r, c - 1), (r, c))
    print(networkx.shortest_path_length(graph, (0, 0), (len(grid) - 1, len(grid[0]) - 1)))


def scipy_walls(text):
    import numpy

    rows, columns, *grid = text.split()
    cells = numpy.frombuffer("".join(grid).encode(), "S1").reshape(int(rows), int(columns))
    corner_to_corner(cells != b"#")


def scipy_costs(text):
    """Its digits may be separated by spaces."""
    import numpy

    size, _, body = text.partition("\n")
    codes = numpy.frombuffer(body.encode(), numpy.uint8)
    corner_to_corner((codes[codes > ord("0")] - ord("0")).reshape(*map(int, size.split())))


def corner_to_corner(costs):
    """A cell that costs 0 is a wall. The graph is built as it is stored, so nothing is sorted."""
    import numpy
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import dijkstra

    count, columns, framed = costs.size, costs.shape[1], numpy.pad(costs, 1)
    beside = framed[:-2, 1:-1], framed[1:-1, :-2], framed[1:-1, 2:], framed[2:, 1:-1]
    weights = numpy.stack(beside, axis=-1).reshape(count, 4)
    is_edge = (weights > 0) & (costs.reshape(count, 1) > 0)
    offsets = numpy.array([-columns, -1, 1, columns], numpy.int32)
    targets = numpy.arange(count, dtype=numpy.int32)[:, None] + offsets
    firsts = numpy.append(0, is_edge.sum(axis=1).cumsum()).astype(numpy.int32)
    graph = csr_array((weights[is_edge].astype(float), targets[is_edge], firsts), (count, count))
    print(int(dijkstra(graph, indices=0)[-1]))


if __name__ == "__main__":
    with open(sys.argv[2]) as file:
        globals()[sys.argv[1]](file.read())
