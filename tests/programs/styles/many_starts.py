from collections import deque
from itertools import product

H, W = map(int, input().split())
forest = [input() for _ in range(H)]
INF = 10**9
burns = [[0 if ch == "S" else INF for ch in line] for line in forest]
fires = deque((h, w) for h, w in product(range(H), range(W)) if burns[h][w] == 0)
while fires:
    h, w = fires.popleft()
    later = burns[h][w] + 1
    for nh, nw in zip((h - 1, h + 1, h, h), (w, w, w - 1, w + 1), strict=True):
        if 0 <= nh < H and 0 <= nw < W and forest[nh][nw] != "#":
            line = burns[nh]
            if line[nw] > later:
                line[nw] = later
                fires.append((nh, nw))
print(max(time for line in burns for time in line if time < INF))
