"""A learner's solution that looks for each fish on the board. Its argument names a mistake."""
import sys

MISTAKE = sys.argv[1] if len(sys.argv) > 1 else None
STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


def swim(board, shark):
    for fish in range(1, 17):
        for r, c in [(r, c) for r in range(4) for c in range(4) if board[r][c][0] == fish]:
            for turn in range(8):
                d = (board[r][c][1] + turn) % 8
                nr, nc = r + STEPS[d][0], c + STEPS[d][1]
                if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != shark:
                    board[r][c][1] = d
                    board[r][c], board[nr][nc] = board[nr][nc], board[r][c]
                    break


def copy(board):
    if MISTAKE == "cells_shared":  # the [fish, direction] lists are still shared
        return [row[:] for row in board]
    if MISTAKE == "board_shared":  # so are the rows
        return board[:]
    return [[cell[:] for cell in row] for row in board]


def line_from(r, c, d):
    line = [(r + STEPS[d][0] * n, c + STEPS[d][1] * n) for n in (1, 2, 3)]
    return [(r, c) for r, c in line if 0 <= r < 4 and 0 <= c < 4]


def hunt(board, r, c):
    board = copy(board)
    fish, d = board[r][c]
    board[r][c][0] = 0
    swim(board, (c, r) if MISTAKE == "shark_transposed" else (r, c))
    line = line_from(r, c, d)
    if MISTAKE == "greedy":
        line = sorted(line, key=lambda at: board[at[0]][at[1]][0])[-1:]
    scores = [hunt(board, r, c) for r, c in line if board[r][c][0]]
    return fish + max(scores, default=0)


def hunt_and_undo(board, r, c, d):
    backup, best = copy(board), 0
    swim(board, (r, c))
    for r, c in line_from(r, c, d):
        prey = board[r][c]
        if prey[0]:
            board[r][c] = [0, 0]
            best = max(best, prey[0] + hunt_and_undo(board, r, c, prey[1]))
            board[r][c] = prey
    board = backup  # meant to be board[:] = backup
    return best


rows = [list(map(int, input().split())) for _ in range(4)]
start = [[[row[i], row[i + 1] - 1] for i in range(0, 8, 2)] for row in rows]
if MISTAKE == "direction_8_index":
    heading = STEPS[rows[0][1]]
if MISTAKE == "restore_rebinds":
    (fish, d), start[0][0] = start[0][0], [0, 0]
    print(fish + hunt_and_undo(start, 0, 0, d))
else:
    print(hunt(start, 0, 0))
