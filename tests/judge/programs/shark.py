"""A right solution in the style that most learners use. Tests plant bugs in copies of it."""
import copy

STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


def swim(board, shark):
    for fish in range(1, 17):
        for r, c in [(r, c) for r in range(4) for c in range(4) if board[r][c][0] == fish]:
            for turn in range(8):
                d = (board[r][c][1] + turn) % 8
                nr, nc = r + STEPS[d][0], c + STEPS[d][1]
                if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != shark:
                    board[r][c], board[nr][nc] = board[nr][nc], [fish, d]
                    break


def hunt(board, r, c):
    board = copy.deepcopy(board)
    fish, d = board[r][c]
    board[r][c] = [0, 0]
    swim(board, (r, c))
    best = 0
    for distance in (1, 2, 3):
        nr, nc = r + STEPS[d][0] * distance, c + STEPS[d][1] * distance
        if 0 <= nr < 4 and 0 <= nc < 4 and board[nr][nc][0] > 0:
            best = max(best, hunt(board, nr, nc))
    return fish + best


rows = [list(map(int, input().split())) for _ in range(4)]
print(hunt([[[row[i], row[i + 1] - 1] for i in range(0, 8, 2)] for row in rows], 0, 0))
