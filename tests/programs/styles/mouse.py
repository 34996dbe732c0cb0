import sys

numbers = map(int, sys.stdin.read().split())
for n in numbers:
    m, k = next(numbers), next(numbers)
    cheese = [[next(numbers) for _ in range(1 + i * m)] for i in range(n)]
    energy = [[0] * len(row) for row in cheese]
    energy[0][0] = cheese[0][0]
    for i in range(n):
        for j in range(1 + i * m):
            for a, b in (i - 1, j), (i, j - 1), (i - 1, j - 2), (i - 2, j - 1):
                if a >= 0 and 0 <= b <= a * m and energy[a][b] > k:
                    energy[i][j] = max(energy[i][j], energy[a][b] - k + cheese[i][j])
    print(min((e for e in energy[n - 1] if e > 0), default="what a pity mouse!!"))
