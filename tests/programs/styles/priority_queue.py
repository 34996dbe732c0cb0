import math
import queue

n, m = map(int, input().split())
toll = [list(map(int, input().split())) for _ in range(n)]
best = [[math.inf] * m for _ in range(n)]
best[0][0] = 0
pq = queue.PriorityQueue()
pq.put((0, 0, 0))
while pq.qsize():
    paid, i, j = pq.get()
    for a, b in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
        if 0 <= a < n and 0 <= b < m and paid + toll[a][b] < best[a][b]:
            best[a][b] = paid + toll[a][b]
            pq.put((best[a][b], a, b))
print(best[-1][-1])
