import sys
from heapq import heappop, heappush


def neighbours(y, x):
    yield from ((y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x))


def lowest_risk(risk):
    height, width = len(risk), len(risk[0])
    total = {(0, 0): 0}
    heap = [(0, (0, 0))]
    while heap:
        cost, (y, x) = heappop(heap)
        if (y, x) == (height - 1, width - 1):
            break
        for ny, nx in neighbours(y, x):
            if 0 <= ny < height and 0 <= nx < width and (ny, nx) not in total:
                total[ny, nx] = cost + risk[ny][nx]
                heappush(heap, (total[ny, nx], (ny, nx)))
    return cost


print(lowest_risk([[int(digit) for digit in line] for line in sys.stdin.read().split()]))
