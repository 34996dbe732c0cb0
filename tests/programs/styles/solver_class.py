from collections import deque


class Solver:
    def __init__(self, lines):
        self.lines = lines
        self.distance = [[None] * len(line) for line in lines]
        self.agenda = deque()

    def find(self, symbol):
        return next((r, line.index(symbol)) for r, line in enumerate(self.lines) if symbol in line)

    def is_new(self, r, c):
        inside = 0 <= r < len(self.lines) and 0 <= c < len(self.lines[r])
        return inside and self.lines[r][c] != "#" and self.distance[r][c] is None

    def reach(self, r, c, moves):
        if self.is_new(r, c):
            self.distance[r][c] = moves
            self.agenda.append((r, c))

    def solve(self):
        self.reach(*self.find("S"), 0)
        while self.agenda:
            r, c = self.agenda.popleft()
            moves = self.distance[r][c] + 1
            self.reach(r - 1, c, moves)
            self.reach(r + 1, c, moves)
            self.reach(r, c - 1, moves)
            self.reach(r, c + 1, moves)
        r, c = self.find("G")
        return self.distance[r][c]


count = int(input().split()[0])
print(Solver([input() for _ in range(count)]).solve())
