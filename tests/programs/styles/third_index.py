"""The fewest moves when one wall may be broken."""

from collections import deque

n, m = map(int, input().split())
world = [input() for _ in range(n)]
visited = [[[0, 0] for _ in range(m)] for _ in range(n)]


def search(y, x):
    states = deque([(0, y, x)])
    visited[y][x][0] = 1
    while states:
        broken, y, x = states.popleft()
        if world[y][x] == "G":
            return visited[y][x][broken] - 1
        for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if not (0 <= ny < n and 0 <= nx < m):
                continue
            after = broken + (world[ny][nx] == "#")
            if after < 2 and not visited[ny][nx][after]:
                visited[ny][nx][after] = visited[y][x][broken] + 1
                states.append((after, ny, nx))
    return -1


print(search(*divmod("".join(world).index("S"), m)))
