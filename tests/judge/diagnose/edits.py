"""Edits of the solvers' source, each as (the solvers, old text, new text)."""

# These leave a solver right.
HARMLESS = {
    "farthest first": ("pairs table undo places objects", "in range(1, 4):", "in (3, 2, 1):"),
    "middle first": ("pairs table undo places objects", "in range(1, 4):", "in (2, 3, 1):"),
    "depth first": ("objects", "popleft()", "pop()"),
    "prunes": (
        "pairs", "    # moment: meal\n",
        "    # moment: meal\n"
        "    if score + sum(max(f, 0) for row in grid for f, _ in row) <= best:\n"
        "        return\n"),
    "remembers": (
        "pairs", "    # moment: meal\n",
        "    # moment: meal\n"
        "    if search.__dict__.setdefault(str((grid, sr, sc)), grid) is not grid:\n"
        "        return\n"),
    "skips a last swim": (
        "pairs", "    swim(grid, sr, sc)\n",
        "    if not (0 <= sr + DR[sd] < 4 and 0 <= sc + DC[sd] < 4):\n"
        "        return\n"
        "    swim(grid, sr, sc)\n"),
    "restores by rows": (
        "table", "        for c in range(4):\n            sea[r][c] = old_sea[r][c]",
        "        sea[r] = old_sea[r]"),
}

# Bugs that no slip of one token makes.
BUGS = {
    "columns for rows": (
        "pairs", "best = 0\n", "best = 0\ngrid = [list(c) for c in zip(*grid)]\n"),
    "columns for rows, in objects": ("objects", "Game(sea, 0)", "Game(zip(*sea), 0)"),
    "the first fish lives on": (
        "objects", "        game.sea[sr][sc] = None\n",
        "        game.sea[sr][sc] = None if game.score else prey\n"),
    "the opposite cell is cleared too": (
        "objects", "        game.sea[sr][sc] = None\n",
        "        game.sea[sr][sc] = game.sea[3 - sr][3 - sc] = None\n"),
    "the top row is a wall": (
        "pairs undo places", "if 0 <= nr < 4 and 0 <= nc < 4 and (nr",
        "if 0 < nr < 4 and 0 <= nc < 4 and (nr"),
    "the last corner is a wall": (
        "pairs undo places objects", "(nr, nc) != (sr, sc):",
        "(nr, nc) not in ((sr, sc), (3, 3)):"),
    "the shark's cell is mirrored": (
        "pairs undo places objects", "(nr, nc) != (sr, sc):", "(nr, nc) != (sc, sr):"),
    "five tries": ("pairs places objects", "for _ in range(8):", "for _ in range(5):"),
    "no swap with the next fish": (
        "pairs", "(nr, nc) != (sr, sc):",
        "(nr, nc) != (sr, sc) and grid[nr][nc][0] != fish + 1:"),
    "8 turns to 2": ("table", "d = d % 8 + 1", "d = d + 1 if d < 8 else 2"),
    "turns by three eighths": ("pairs places", "d = (d + 1) % 8", "d = (d + 3) % 8"),
    "a wrong step in the table": (
        "table", "nr, nc = r + DR[d], c + DC[d]\n        while",
        "nr, nc = r + DR[d], c + DC[d] * (d != 6)\n        while"),
    "fish 9 never swims": ("undo", "if eaten[fish]:", "if eaten[fish] or fish == 9:"),
    "the other fish takes the direction": ("places", "(r, c, school[other][2])", "(r, c, d)"),
    "the other fish is lost": ("pairs", "= grid[nr][nc], grid[r][c]", "= [-1, 0], grid[r][c]"),
    "odd fish first": (
        "objects", "lambda f: f.number", "lambda f: (-f.number % 2 == 0, f.number)"),
    "fish 1 and 2 can't be pushed": (
        "objects", "(nr, nc) != (sr, sc):",
        "(nr, nc) != (sr, sc) and (not game.sea[nr][nc] or game.sea[nr][nc].number > 2):"),
    "rows are copied, cells shared": (
        "pairs", "copy.deepcopy(grid)", "[row[:] for row in grid]"),
    "the last row is not restored": (
        "table", "        for c in range(4):\n            sea[r][c] = o",
        "        for c in range(4 * (r < 3)):\n            sea[r][c] = o"),
    "the table's end is not restored": (
        "table", "range(1, 17):\n        table[fish] = old",
        "range(1, 12):\n        table[fish] = old"),
    "an eaten fish comes back, but stays marked": (
        "table", "table[fish] = old_table[fish]", "table[fish][:3] = old_table[fish][:3]"),
    "the prey is not put back": (
        "table", "        table[fish] = old_table[fish]\n",
        "        table[fish] = old_table[fish]\n    sea[sr][sc], table[prey][3] = 0, False\n"),
    "only the prey is put back": (
        "table", "            sea[r][c] = old_sea[r][c]\n", "            sea[sr][sc] = prey\n"),
    "swaps are undone in the same order": ("undo", "reversed(moves)", "moves"),
    "turns are not undone": ("undo", "        facing[r][c] = before\n", ""),
    "the dictionary is shared": ("places", "    school = dict(school)\n", ""),
    "the shark wraps around": (
        "pairs table undo places", "sr + DR[sd] * k, sc + DC[sd] * k",
        "(sr + DR[sd] * k) % 4, sc + DC[sd] * k"),
    "the shark may go backwards": (
        "pairs table undo places objects", "in range(1, 4):", "in (1, 2, 3, -1):"),
    "the shark may also step right": (
        "pairs undo", "sr + DR[sd] * k, sc + DC[sd] * k",
        "(sr + DR[sd] * k, sc + DC[sd] * k) if k < 3 or DR[sd] == 0 or 0 <= sr + DR[sd]"
        " * k < 4 else (sr, sc + 1)"),
    "no jump of two": ("pairs table undo places objects", "in range(1, 4):", "in (1, 3):"),
    "small fish are passed over": ("pairs", "grid[nr][nc][0] != -1", "grid[nr][nc][0] > 3"),
    "at most four meals": (
        "places", "if at(school, nr, nc):", "if at(school, nr, nc) and len(school) > 12:"),
    "branches are added up": ("undo places", "rest = max(rest, ", "rest = rest + max(0, "),
    "the prey counts twice": (
        "table", "max(best, score + prey)", "max(best, score + 2 * prey)"),
    "the last branch wins": ("undo places", "rest = max(rest, ", "rest = max(0, "),
}
