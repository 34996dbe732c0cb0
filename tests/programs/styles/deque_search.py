from collections import deque

rows, columns = map(int, input().split())
grid = [input() for _ in range(rows)]
dist = [[-1] * columns for _ in range(rows)]
queue = deque()
for r in range(rows):
    for c in range(columns):
        if grid[r][c] == "S":
            dist[r][c] = 0
            queue.append((r, c))

while queue:
    r, c = queue.popleft()
    if grid[r][c] == "G":
        print(dist[r][c])
        break
    for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
        nr, nc = r + dr, c + dc
        if 0 <= nr < rows and 0 <= nc < columns and grid[nr][nc] != "#" and dist[nr][nc] < 0:
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))
else:
    print("no path")
