"""`gridviz compare`."""

from tests.samples import (
    write,
)


def test_compare(gridviz):
    rows = [line.split()[:4] for line in gridviz("compare", write("SG/.."))[1].splitlines()]
    assert rows == [
        ["algorithm", "expanded", "peak", "cost"],
        ["bfs", "3", "2", "1"],
        ["dfs", "4", "4", "3"],
        ["dijkstra", "3", "2", "1"],
        ["astar", "2", "2", "1"],
        ["greedy", "2", "2", "1"],
        ["stack-dfs", "2", "2", "1"],
        ["iddfs", "4", "2", "1"],
        ["bidirectional", "1", "2", "1"],
    ]
