from collections import deque

R, C = map(int, input().split())
board = ["#" * (C + 2)] + ["#" + input() + "#" for _ in range(R)] + ["#" * (C + 2)]
cost = [[0] * (C + 2) for _ in range(R + 2)]
Q = deque()
for i in range(1, R + 1):
    if "S" in board[i]:
        j = board[i].index("S")
        Q.append([i, j])
        cost[i][j] = 1

while len(Q) > 0:
    i, j = Q.popleft()
    if board[i][j] == "G":
        print(f"row {i}, column {j}: {cost[i][j]} cells")
    for p, q in [i, j - 1], [i, j + 1], [i - 1, j], [i + 1, j]:
        if board[p][q] != "#" and not cost[p][q]:
            cost[p][q] = cost[i][j] + 1
            Q.append([p, q])
