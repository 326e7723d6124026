import sys
from copy import deepcopy

DR = [-1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, -1, -1, -1, 0, 1, 1, 1]


def find(sea, fish):
    for r in range(4):
        for c in range(4):
            if sea[r][c][0] == fish:
                return r, c


def swim(sea, shark):
    for fish in range(1, 17):
        if not find(sea, fish):
            continue
        r, c = find(sea, fish)
        for turn in range(8):
            d = (sea[r][c][1] + turn) % 8
            y, x = r + DR[d], c + DC[d]
            if 0 <= y < 4 and 0 <= x < 4 and (y, x) != shark:
                sea[r][c], sea[y][x] = sea[y][x], [fish, d]
                break


def hunt(sea, r, c):
    sea = deepcopy(sea)
    fish, d = sea[r][c]
    sea[r][c] = [0, 0]
    swim(sea, (r, c))
    best = 0
    for jump in range(1, 4):
        y, x = r + DR[d] * jump, c + DC[d] * jump
        if 0 <= y < 4 and 0 <= x < 4 and sea[y][x][0]:
            best = max(best, hunt(sea, y, x))
    return fish + best


rows = [list(map(int, sys.stdin.readline().split())) for _ in range(4)]
print(hunt([[[row[n], row[n + 1] - 1] for n in range(0, 8, 2)] for row in rows], 0, 0))
