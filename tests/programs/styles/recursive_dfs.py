import sys

sys.setrecursionlimit(10**5)
n, m = map(int, input().split())
floor = [input() for _ in range(n)]
room = [[0] * m for _ in range(n)]


def fill(i, j, number):
    if i < 0 or j < 0 or i == n or j == m or floor[i][j] == "#" or room[i][j]:
        return 0
    room[i][j] = number
    return 1 + sum(fill(i + a, j + b, number) for a, b in [(0, 1), (1, 0), (0, -1), (-1, 0)])


sizes = []
for i in range(n):
    for j in range(m):
        if size := fill(i, j, len(sizes) + 1):
            sizes.append(size)
print(len(sizes), *sorted(sizes))
