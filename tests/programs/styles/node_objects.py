from collections import deque
from dataclasses import dataclass


@dataclass
class Node:
    x: int
    y: int
    parent: "Node | None" = None

    def depth(self):
        return 0 if self.parent is None else self.parent.depth() + 1


height, width = map(int, input().split())
plan = [input() for _ in range(height)]
closed = [[symbol != "." and symbol != "G" for symbol in line] for line in plan]
nodes = deque(Node(line.index("S"), y) for y, line in enumerate(plan) if "S" in line)
while nodes:
    node = nodes.popleft()
    if plan[node.y][node.x] == "G":
        print(node.depth())
        break
    for dx, dy in (0, -1), (1, 0), (0, 1), (-1, 0):
        child = Node(node.x + dx, node.y + dy, node)
        if 0 <= child.x < width and 0 <= child.y < height and not closed[child.y][child.x]:
            closed[child.y][child.x] = True
            nodes.append(child)
