WAYS = {"NORTH": (-1, 0), "SOUTH": (1, 0), "WEST": (0, -1), "EAST": (0, 1)}

n, m = map(int, input().split())
rows = [input() for _ in range(n)]
report = [input() for _ in range(int(input()))]
positions = {(r, c) for r in range(n) for c in range(m) if rows[r][c] == "*"}
for way in report:
    down, right = WAYS[way]
    reached = set()
    for r, c in positions:
        r, c = r + down, c + right
        while 0 <= r < n and 0 <= c < m and rows[r][c] != "X" and (r, c) not in reached:
            reached.add((r, c))
            r, c = r + down, c + right
    positions = reached
for r, row in enumerate(rows):
    print("".join("*" if (r, c) in positions else row[c].replace("*", ".") for c in range(m)))
