from collections import deque

n, m = map(int, input().split())
stride = m + 1
text = "".join(input() + "#" for _ in range(n)) + "#" * stride
far = [-1] * len(text)
source = text.index("S")
far[source] = 0
pending = deque([source])
while pending:
    v = pending.popleft()
    for u in v - stride, v + stride, v - 1, v + 1:
        if u >= 0 and text[u] != "#" and far[u] < 0:
            far[u] = far[v] + 1
            pending.append(u)
print(far[text.index("G")])
