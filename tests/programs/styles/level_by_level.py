height, width = map(int, input().split())
maze = [input() for _ in range(height)]
when = [[None] * width for _ in range(height)]
top, left = divmod("".join(maze).index("S"), width)
when[top][left] = 0

level = [(top, left)]
minute = 0
while level:
    minute += 1
    following = []
    for row, col in level:
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if r not in range(height) or c not in range(width):
                continue
            if maze[r][c] != "#" and when[r][c] is None:
                when[r][c] = minute
                following.append((r, c))
    level = following
print("flooded after", minute - 1)
