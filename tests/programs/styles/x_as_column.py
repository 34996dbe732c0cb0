"""Points are (x, y), and so is the table of steps: only the map is indexed by row first."""

from collections import deque

h, w = map(int, input().split())
field = [input() for _ in range(h)]
steps = [[-1] * h for _ in range(w)]
places = {field[y][x]: (x, y) for y in range(h) for x in range(w)}

x, y = places["S"]
steps[x][y] = 0
points = deque([(x, y)])
while points:
    x, y = points.pop()
    for dx, dy in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
        u, v = x + dx, y + dy
        if 0 <= u < w and 0 <= v < h and field[v][u] != "#" and steps[u][v] == -1:
            steps[u][v] = steps[x][y] + 1
            points.appendleft((u, v))
x, y = places["G"]
print(steps[x][y])
