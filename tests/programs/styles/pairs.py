import sys
from collections import deque

tiles = {(r, c): ch for r, line in enumerate(sys.stdin) for c, ch in enumerate(line.strip())}
start = next(place for place, ch in tiles.items() if ch == "S")
goal = next(place for place, ch in tiles.items() if ch == "G")

seen = {start}
came_from = {}
fringe = deque([start])
while fringe and (here := fringe.popleft()) != goal:
    r, c = here
    for there in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
        if tiles.get(there, "#") != "#" and there not in seen:
            seen.add(there)
            came_from[there] = here
            fringe.append(there)

route = [goal]
while route[-1] in came_from:
    route.append(came_from[route[-1]])
print(*reversed(route))
