from queue import Queue

MOVES = {"D": (1, 0), "L": (0, -1), "R": (0, 1), "U": (-1, 0)}


def main():
    n, m = (int(word) for word in input().split())
    rooms = [input() for _ in range(n)]
    marked = [[False for _ in range(m)] for _ in range(n)]
    row, col = divmod("".join(rooms).find("S"), m)
    waiting = Queue()
    waiting.put(("", row, col))
    marked[row][col] = True
    while not waiting.empty():
        way, row, col = waiting.get()
        if rooms[row][col] == "G":
            print("YES", len(way), way, sep="\n")
            raise SystemExit
        for letter, (down, right) in MOVES.items():
            r, c = row + down, col + right
            if 0 <= r < n and 0 <= c < m and rooms[r][c] != "#" and not marked[r][c]:
                marked[r][c] = True
                waiting.put((way + letter, r, c))
    print("NO")


if __name__ == "__main__":
    main()
