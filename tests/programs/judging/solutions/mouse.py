import sys

numbers = map(int, sys.stdin.read().split())
for n in numbers:
    m, k = next(numbers), next(numbers)
    best = {(0, 0): next(numbers)}
    for r in range(1, n):
        for c in range(1 + r * m):
            cheese = next(numbers)
            sources = (r - 1, c), (r, c - 1), (r - 1, c - 2), (r - 2, c - 1)
            left = max(best.get(source, 0) for source in sources) - k
            best[r, c] = left + cheese if left > 0 else 0
    river = [best[n - 1, c] for c in range(1 + (n - 1) * m)]
    print(min(energy for energy in river if energy) if any(river) else "what a pity mouse!!")
