import sys
import threading


def main():
    n, m = map(int, sys.stdin.readline().split())
    cave = [sys.stdin.readline().strip() for _ in range(n)]
    order = [[0] * m for _ in range(n)]
    work = []
    count = 0

    def visit(i, j):
        nonlocal count
        if 0 <= i < n and 0 <= j < m and cave[i][j] != "#" and order[i][j] == 0:
            count += 1
            order[i][j] = count
            work.append((i, j))

    visit(*divmod("".join(cave).index("S"), m))
    while work:
        i, j = work.pop()
        for di, dj in (0, 1), (0, -1), (1, 0), (-1, 0):
            visit(i + di, j + dj)
    sys.stdout.write(f"{count}\n")


sys.setrecursionlimit(1 << 20)
threading.stack_size(1 << 26)
threading.Thread(target=main).start()
