"""The longest run downhill."""

n, m = map(int, input().split())
altitude = [[int(word) for word in input().split()] for _ in range(n)]
memo = [[0] * m for _ in range(n)]


def longest(x, y):
    if memo[x][y]:
        return memo[x][y]
    memo[x][y] = 1
    for a, b in (x - 1, y), (x, y + 1), (x + 1, y), (x, y - 1):
        if 0 <= a < n and 0 <= b < m and altitude[a][b] < altitude[x][y]:
            memo[x][y] = max(memo[x][y], longest(a, b) + 1)
    return memo[x][y]


print(max(longest(x, y) for x in range(n) for y in range(m)))
