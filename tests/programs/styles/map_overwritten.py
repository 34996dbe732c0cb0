import collections
import sys

read = sys.stdin.readline
N, M = map(int, read().split())
graph = [list(read().rstrip()) for _ in range(N)]


def bfs(x, y):
    graph[x][y] = 0
    dq = collections.deque()
    dq.append((x, y))
    while dq:
        x, y = dq.popleft()
        for nx, ny in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if -1 < nx < N and -1 < ny < M and graph[nx][ny] in (".", "G"):
                graph[nx][ny] = graph[x][y] + 1
                dq.append((nx, ny))


for i, line in enumerate(graph):
    if "S" in line:
        bfs(i, line.index("S"))
for line in graph:
    print(*line)
