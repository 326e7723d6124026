#!/usr/bin/env python3
"""Tries every meal. A sea maps each (row, column) that holds a fish to (fish, direction - 1)."""
import sys

STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
GRID = [(row, column) for row in range(4) for column in range(4)]


def ahead(cell, direction, distance=1):
    down, right = STEPS[direction]
    return cell[0] + down * distance, cell[1] + right * distance


def swim(sea, fish, shark):
    cell = next(cell for cell in sea if sea[cell][0] == fish)
    direction = sea.pop(cell)[1]
    while ahead(cell, direction) not in GRID or ahead(cell, direction) == shark:
        direction = (direction + 1) % 8
    target = ahead(cell, direction)
    if target in sea:
        sea[cell] = sea[target]
    sea[target] = fish, direction


def best_score(sea, shark):
    sea = dict(sea)
    eaten, direction = sea.pop(shark)
    for fish, _ in sorted(sea.values()):
        swim(sea, fish, shark)
    line = [ahead(shark, direction, distance) for distance in (1, 2, 3)]
    return eaten + max((best_score(sea, cell) for cell in line if cell in sea), default=0)


numbers = [int(word) for word in sys.stdin.read().split()]
pairs = zip(numbers[::2], (direction - 1 for direction in numbers[1::2]))
print(best_score(dict(zip(GRID, pairs)), (0, 0)))
