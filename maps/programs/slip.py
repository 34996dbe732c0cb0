from collections import deque

SAD = "OMG! DUDU is bound to Kneel keyboard"
WAYS = (-1, 0), (1, 0), (0, -1), (0, 1)

for _ in range(int(input())):
    n, m, hp = map(int, input().split())
    grid = [input() for _ in range(n) if m]
    dist = [[-1] * m for _ in range(n)]
    queue: deque[tuple[int, int]] = deque()
    for r, row in enumerate(grid):
        if (c := row.find("D")) >= 0:
            dist[r][c] = 0
            queue.append((r, c))
    best = hp + 1
    while queue:
        r, c = queue.popleft()
        if grid[r][c] == "M":
            best = dist[r][c]
            break
        for dr, dc in WAYS:
            y, x = r + dr, c + dc
            if not (0 <= y < n and x < m):
                continue
            if grid[y][x] != "#" and dist[y][x] < 0:
                dist[y][x] = dist[r][c] + 1
                queue.append((y, x))
    print(best if best <= hp else SAD)
