H, W = map(int, input().split())
S = [input() for _ in range(H)]
todo = [(i, j, 0) for i in range(H) for j in range(W) if S[i][j] == "S"]
used = [[ch in "#S" for ch in line] for line in S]
for i, j, k in todo:
    if S[i][j] == "G":
        print(k)
    for a, b in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
        if H > a >= 0 <= b < W and not used[a][b]:
            used[a][b] = True
            todo += [(a, b, k + 1)]
