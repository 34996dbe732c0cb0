"""The fewest walls to break."""

from collections import deque

n, m = map(int, input().split())
s = [input() for _ in range(n)]
walls = [[n * m] * m for _ in range(n)]
r, c = divmod("".join(s).index("S"), m)
walls[r][c] = 0
deq = deque([(r, c)])
while deq:
    r, c = deq.popleft()
    if s[r][c] == "G":
        print(walls[r][c])
        break
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < n and 0 <= x < m:
            price = int(s[y][x] == "#")
            if walls[r][c] + price < walls[y][x]:
                walls[y][x] = walls[r][c] + price
                (deq.append if price else deq.appendleft)((y, x))
