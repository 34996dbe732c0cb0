N = 510
a = [[""] * N for _ in range(N)]
dis = [[-1] * N for _ in range(N)]
n, m = map(int, input().split())
for i in range(1, n + 1):
    s = input()
    for j in range(1, m + 1):
        a[i][j] = s[j - 1]
        if a[i][j] == "S":
            start = (i, j)
        if a[i][j] == "G":
            end = (i, j)

que = [start]
dis[start[0]][start[1]] = 0
while que:
    x, y = que.pop(0)
    for xx, yy in (x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y):
        if xx < 1 or xx > n or yy < 1 or yy > m:
            continue
        if a[xx][yy] == "#" or dis[xx][yy] != -1:
            continue
        dis[xx][yy] = dis[x][y] + 1
        que.append((xx, yy))
print(dis[end[0]][end[1]])
