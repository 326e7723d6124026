# Fish and games are objects, and the games wait in a queue: the search is breadth first.
from collections import deque

STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
# view: [(f.number, f.heading) if f else (0, 0) for row in game.sea for f in row]


class Fish:
    def __init__(self, number, heading):
        self.number = number
        self.heading = heading


class Game:
    def __init__(self, sea, score):
        self.sea = [[f and Fish(f.number, f.heading) for f in row] for row in sea]
        self.score = score


def inside(r, c):
    return 0 <= r < 4 and 0 <= c < 4


def swim(game, sr, sc):
    for fish in sorted((f for row in game.sea for f in row if f), key=lambda f: f.number):
        r, c = next((r, c) for r in range(4) for c in range(4) if game.sea[r][c] is fish)
        for _ in range(8):
            nr, nc = r + STEPS[fish.heading][0], c + STEPS[fish.heading][1]
            if inside(nr, nc) and (nr, nc) != (sr, sc):
                game.sea[r][c] = game.sea[nr][nc]
                # moment: swap
                game.sea[nr][nc] = fish
                # moment: fish
                break
            fish.heading = (fish.heading + 1) % 8
        # moment: fish


def main():
    rows = [list(map(int, input().split())) for _ in range(4)]
    sea = [[Fish(row[j], row[j + 1] - 1) for j in range(0, 8, 2)] for row in rows]
    waiting = deque([(Game(sea, 0), 0, 0)])
    best = 0
    while waiting:
        game, sr, sc = waiting.popleft()
        # moment: entry
        prey = game.sea[sr][sc]
        game.sea[sr][sc] = None
        game.score += prey.number
        best = max(best, game.score)
        # moment: meal
        swim(game, sr, sc)
        # moment: swum
        dr, dc = STEPS[prey.heading]
        for k in range(1, 4):
            nr, nc = sr + dr * k, sc + dc * k
            if inside(nr, nc) and game.sea[nr][nc]:
                waiting.append((Game(game.sea, game.score), nr, nc))
    print(best)


main()
