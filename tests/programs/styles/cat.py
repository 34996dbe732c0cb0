from collections import deque


def rescue(house, n, m):
    step = [[-1] * m for _ in range(n)]
    q = deque()
    for i in range(n):
        for j in range(m):
            if house[i][j] == "D":
                step[i][j] = 0
                q.append((i, j))
    while q:
        x, y = q.popleft()
        if house[x][y] == "M":
            return step[x][y]
        for a, b in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if 0 <= a < n and 0 <= b < m and house[a][b] != "#" and step[a][b] == -1:
                step[a][b] = step[x][y] + 1
                q.append((a, b))
    return None


for _ in range(int(input())):
    n, m, hp = map(int, input().split())
    seconds = rescue([input() for _ in range(n if m else 0)], n, m)
    if seconds is None or seconds > hp:
        print("OMG! DUDU is bound to Kneel keyboard")
    else:
        print(seconds)
