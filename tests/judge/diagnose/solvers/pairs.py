# A grid of [fish, direction], copied by each call. An eaten fish is -1.
import copy

DR = [-1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, -1, -1, -1, 0, 1, 1, 1]
grid = []
for i in range(4):
    data = list(map(int, input().split()))
    grid.append([[data[2 * j], data[2 * j + 1] - 1] for j in range(4)])
best = 0
# view: [(fish, d) for row in grid for fish, d in row]


def find(grid, fish):
    for r in range(4):
        for c in range(4):
            if grid[r][c][0] == fish:
                return r, c
    return None


def swim(grid, sr, sc):
    for fish in range(1, 17):
        place = find(grid, fish)
        if place is None:
            continue
        r, c = place
        d = grid[r][c][1]
        for _ in range(8):
            nr, nc = r + DR[d], c + DC[d]
            if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != (sr, sc):
                grid[r][c][1] = d
                grid[r][c], grid[nr][nc] = grid[nr][nc], grid[r][c]
                # moment: fish
                break
            d = (d + 1) % 8
        # moment: fish


def search(grid, sr, sc, score):
    global best
    grid = copy.deepcopy(grid)
    # moment: entry
    score += grid[sr][sc][0]
    sd = grid[sr][sc][1]
    grid[sr][sc][0] = -1
    best = max(best, score)
    # moment: meal
    swim(grid, sr, sc)
    # moment: swum
    for k in range(1, 4):
        nr, nc = sr + DR[sd] * k, sc + DC[sd] * k
        if 0 <= nr < 4 and 0 <= nc < 4 and grid[nr][nc][0] != -1:
            search(grid, nr, nc, score)
    # moment: exit


search(grid, 0, 0, 0)
print(best)
