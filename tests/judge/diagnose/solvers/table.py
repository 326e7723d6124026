# One grid of numbers, and a table of each fish's row, column and direction. Both are backed up,
# and restored entry by entry. The shark is -1 and an empty cell 0.
DR = [0, -1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, 0, -1, -1, -1, 0, 1, 1, 1]
sea = [[0] * 4 for _ in range(4)]
table = [None] * 17
for r in range(4):
    data = list(map(int, input().split()))
    for c in range(4):
        sea[r][c] = data[2 * c]
        table[data[2 * c]] = [r, c, data[2 * c + 1], True]
best = 0
# view: [(fish, table[fish][2] - 1 if fish > 0 else 0) for row in sea for fish in row]


def swim(sr, sc):
    for fish in range(1, 17):
        r, c, d, alive = table[fish]
        if not alive:
            continue
        nr, nc = r + DR[d], c + DC[d]
        while not (0 <= nr < 4 and 0 <= nc < 4) or sea[nr][nc] == -1:
            d = d % 8 + 1
            nr, nc = r + DR[d], c + DC[d]
        other = sea[nr][nc]
        sea[nr][nc] = fish
        # moment: swap
        sea[r][c] = other
        table[fish] = [nr, nc, d, True]
        if other:
            table[other][0], table[other][1] = r, c
        # moment: fish


def search(sr, sc, score):
    global best
    old_sea = [[0] * 4 for _ in range(4)]
    for r in range(4):
        for c in range(4):
            old_sea[r][c] = sea[r][c]
    old_table = [entry and entry[:] for entry in table]
    # moment: entry
    prey = sea[sr][sc]
    sd = table[prey][2]
    table[prey][3] = False
    sea[sr][sc] = -1
    best = max(best, score + prey)
    # moment: meal
    swim(sr, sc)
    # moment: swum
    sea[sr][sc] = 0
    for k in range(1, 4):
        nr, nc = sr + DR[sd] * k, sc + DC[sd] * k
        if 0 <= nr < 4 and 0 <= nc < 4 and sea[nr][nc] > 0:
            search(nr, nc, score + prey)
    # moment: exit
    for r in range(4):
        for c in range(4):
            sea[r][c] = old_sea[r][c]
    for fish in range(1, 17):
        table[fish] = old_table[fish]
    # moment: back


search(0, 0, 0)
print(best)
