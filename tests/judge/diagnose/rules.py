"""The rules of the game, written apart from teenshark's, to check its findings against."""
import functools
from typing import NamedTuple

STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


class Round(NamedTuple):
    shark: int
    # After the meal, and then after each fish: {living fish: (cell, direction from 0)}.
    boards: list


def neighbour(cell, direction):
    row, col = cell // 4 + STEPS[direction][0], cell % 4 + STEPS[direction][1]
    return 4 * row + col if 0 <= row < 4 and 0 <= col < 4 else None


def play(school, shark):
    school = {fish: place for fish, place in school.items() if place[0] != shark}
    boards = [school]
    for fish in sorted(school):
        cell, direction = school[fish]
        while neighbour(cell, direction) in (None, shark):
            direction = (direction + 1) % 8
        to = neighbour(cell, direction)
        school = {other: (cell if at == to else at, d) for other, (at, d) in school.items()}
        school[fish] = (to, direction)
        boards.append(school)
    return Round(shark, boards)


@functools.lru_cache(maxsize=1)
def game_tree(board):
    """Every round, by the fish eaten up to and including it. The start is the round of none."""
    numbers = [int(word) for word in board.split()]
    start = {numbers[2 * cell]: (cell, numbers[2 * cell + 1] - 1) for cell in range(16)}
    tree = {(): Round(None, [start])}

    def branch(meals, fish):
        cell, direction = tree[meals].boards[-1][fish]
        played = tree[(*meals, fish)] = play(tree[meals].boards[-1], cell)
        fish_at = {at: other for other, (at, _) in played.boards[-1].items()}
        while (cell := neighbour(cell, direction)) is not None:
            if cell in fish_at:
                branch((*meals, fish), fish_at[cell])

    branch((), numbers[0])
    return tree
