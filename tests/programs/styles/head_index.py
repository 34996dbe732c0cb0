n, m = map(int, input().split())
g = [input() for _ in range(n)]
d = [[-1] * m for _ in range(n)]
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]
sx, sy = divmod("".join(g).index("S"), m)
tx, ty = divmod("".join(g).index("G"), m)

q = [(sx, sy)]
head = 0
d[sx][sy] = 0
while head < len(q):
    t = q[head]
    head += 1
    for i in range(4):
        x = t[0] + dx[i]
        y = t[1] + dy[i]
        if x >= 0 and x < n and y >= 0 and y < m and g[x][y] != "#" and d[x][y] == -1:
            d[x][y] = d[t[0]][t[1]] + 1
            q.append((x, y))
print(d[tx][ty])
