h, w = map(int, input().split())
town = [list(input()) for _ in range(h)]
reached = [[0] * w for _ in range(h)]
stack = [divmod("".join(map("".join, town)).index("S"), w)]
reached[stack[0][0]][stack[0][1]] = 1
answer = "No"
while stack:
    y, x = stack.pop()
    if town[y][x] == "G":
        answer = "Yes"
    for i, j in (-1, 0), (1, 0), (0, -1), (0, 1):
        if not (0 <= y + i < h and 0 <= x + j < w) or town[y + i][x + j] == "#":
            continue
        if reached[y + i][x + j] == 0:
            reached[y + i][x + j] = 1
            stack.append((y + i, x + j))
print(answer)
