from collections import deque

with open(0, "rb") as source:
    h, w, *s = source.read().split()
h, w = int(h), int(w)
t = [[-1] * w for _ in s]
q = deque((0, *divmod(k, w)) for k, v in enumerate(b"".join(s)) if v == 83)
t[q[0][1]][q[0][2]] = 0
while q:
    d, i, j = q.popleft()
    for k in range(4):
        y, x = i + (0, 1, 0, -1)[k], j + (1, 0, -1, 0)[k]
        if h > y > -1 < x < w and s[y][x] != 35 and t[y][x] < 0:
            t[y][x] = d + 1
            q.append((d + 1, y, x))
print(max(map(max, t)))
