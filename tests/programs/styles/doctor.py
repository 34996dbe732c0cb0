WAYS = {"NORTH": (-1, 0), "SOUTH": (1, 0), "WEST": (0, -1), "EAST": (0, 1)}

n, m = map(int, input().split())
city = [input() for _ in range(n)]
possible = [[symbol == "*" for symbol in line] for line in city]
for _ in range(int(input())):
    dr, dc = WAYS[input().strip()]
    before, possible = possible, [[False] * m for _ in range(n)]
    for i in range(n):
        for j in range(m):
            if before[i][j]:
                r, c = i + dr, j + dc
                while 0 <= r < n and 0 <= c < m and city[r][c] != "X" and not possible[r][c]:
                    possible[r][c] = True
                    r += dr
                    c += dc
for i in range(n):
    print("".join("*" if possible[i][j] else city[i][j].replace("*", ".") for j in range(m)))
