import sys
from pathlib import Path

if len(sys.argv) != 2:
    sys.exit("Give the path of a maze.")

lines = Path(sys.argv[1]).read_text().splitlines()
blocked = [[symbol == "#" for symbol in line] for line in lines]
start = next((i, line.find("S")) for i, line in enumerate(lines) if "S" in line)
explored = {start}
routes = [(start, 0)]
while routes:
    (i, j), length = routes.pop(0)
    if lines[i][j] == "G":
        print("Length:", length)
        break
    for r, c in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
        inside = 0 <= r < len(lines) and 0 <= c < len(lines[0])
        if inside and not blocked[r][c] and (r, c) not in explored:
            explored.add((r, c))
            routes.append(((r, c), length + 1))
print("Explored:", len(explored))
