# Two grids, of numbers and of directions, on which each swap is undone. Eaten fish keep their
# numbers, and a list says which they are.
import sys

DR = [-1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, -1, -1, -1, 0, 1, 1, 1]
rows = [list(map(int, line.split())) for line in sys.stdin]
number = [row[0::2] for row in rows]
facing = [[d - 1 for d in row[1::2]] for row in rows]
eaten = [False] * 17
# view: [(number[r][c], facing[r][c], eaten[number[r][c]]) for r in range(4) for c in range(4)]


def swap(sr, sc, r, c, nr, nc):
    held = number[r][c]
    number[r][c] = number[nr][nc]
    # moment: swap
    number[nr][nc] = held
    facing[r][c], facing[nr][nc] = facing[nr][nc], facing[r][c]


def swim(sr, sc):
    moves = []
    for fish in range(1, 17):
        if eaten[fish]:
            continue
        r, c = [(r, c) for r in range(4) for c in range(4) if number[r][c] == fish][0]
        before = facing[r][c]
        for turn in range(8):
            d = (before + turn) % 8
            nr, nc = r + DR[d], c + DC[d]
            if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != (sr, sc):
                facing[r][c] = d
                swap(sr, sc, r, c, nr, nc)
                moves.append((r, c, nr, nc, before))
                # moment: fish
                break
        # moment: fish
    return moves


def search(sr, sc):
    # moment: entry
    prey, sd = number[sr][sc], facing[sr][sc]
    eaten[prey] = True
    # moment: meal
    moves = swim(sr, sc)
    # moment: swum
    rest = 0
    for k in range(1, 4):
        nr, nc = sr + DR[sd] * k, sc + DC[sd] * k
        if 0 <= nr < 4 and 0 <= nc < 4 and not eaten[number[nr][nc]]:
            rest = max(rest, search(nr, nc))
    # moment: exit
    for r, c, nr, nc, before in reversed(moves):
        swap(sr, sc, r, c, nr, nc)
        facing[r][c] = before
        # moment: back
    eaten[prey] = False
    return prey + rest


print(search(0, 0))
