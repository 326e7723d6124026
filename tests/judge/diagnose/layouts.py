"""Ways of printing a board. A cell is (fish, direction from 0), and its fish may be a mark."""
import pprint

ARROWS = "↑↖←↙↓↘→↗"


def rows(items):
    return [items[at:at + 4] for at in range(0, 16, 4)]


def grid(cell, between=" ", left="", right=""):
    def layout(cells):
        texts = [cell(fish, direction) for fish, direction in cells]
        return "".join(f"{left}{between.join(row)}{right}\n" for row in rows(texts))
    return layout


def fish_only(text, other="."):
    return lambda fish, d: text(fish, d) if 1 <= fish <= 16 else other


numbers = grid(lambda fish, d: str(fish))
directions = grid(lambda fish, d: str(d + 1))


def by_fish(cells):
    facing = dict(cells)
    return [facing.get(fish, 0) for fish in range(17)]


def side_by_side(cells):
    halves = zip(numbers(cells).splitlines(), directions(cells).splitlines())
    return "".join(f"{left}  |  {right}\n" for left, right in halves)


def ruled(cells):
    rule = "+----+----+----+----+\n"
    lines = grid(fish_only(lambda fish, d: f"{fish:2}", "  "), " | ", "| ", " |")(cells)
    return rule + "".join(line + rule for line in lines.splitlines(True))


LAYOUTS = {
    "numbers": numbers,
    "tabs and CRLF": grid(lambda fish, d: str(fish), "\t", right="\t\r"),
    "numbers from 0": grid(fish_only(lambda fish, d: str(fish - 1), "-1")),
    "named rows": grid(lambda fish, d: f"{fish:3}", left="행: "),
    "logged": grid(lambda fish, d: str(fish), left="[DEBUG] 3 "),
    "bordered": grid(lambda fish, d: str(fish), left="-9 ", right=" -9"),
    "clockwise": grid(lambda fish, d: f"{fish}:{-d % 8}"),
    "ruled": ruled,
    "as the input": grid(lambda fish, d: f"{fish} {d + 1}"),
    "pairs": grid(lambda fish, d: f"({fish}, {d})"),
    "pairs with no spaces": grid(lambda fish, d: f"[{fish},{d + 1}]", ""),
    "direction first": grid(lambda fish, d: f"{d}/{fish}"),
    "direction in brackets": grid(fish_only(lambda fish, d: f"{fish:2}({d + 1})", "  X  ")),
    "pairs between bars": grid(fish_only(lambda fish, d: f"{fish} {d}", "shark"), " | "),
    "arrows": grid(fish_only(lambda fish, d: f"{fish:2}{ARROWS[d % 8]}")),
    "arrows in colour": grid(
        fish_only(lambda fish, d: f"\033[32m{fish} {ARROWS[d % 8]}\033[m", "🦈")),
    "a second grid": lambda cells: numbers(cells) + "\n" + directions(cells),
    "a grid before": lambda cells: directions(cells) + numbers(cells),
    "a list of directions": lambda cells: numbers(cells) + f"dirs {by_fish(cells)}\n",
    "side by side": side_by_side,
    "columns as rows": lambda cells: grid(lambda fish, d: f"{fish},{d}")(
        [cell for column in zip(*rows(cells)) for cell in column]),
    "lists": lambda cells: "".join(f"{row}\n" for row in rows([list(cell) for cell in cells])),
    "one line": lambda cells: f"board 3 {rows([fish for fish, _ in cells])}\n",
    "one flat list": lambda cells: f"{[fish for fish, _ in cells]}\n",
    "pprint": lambda cells: pprint.pformat(rows([[*c] if c[0] > 0 else [] for c in cells])) + "\n",
    "toString": grid(fish_only(lambda fish, d: f"Fish [num={fish}, dir={d}]", "null"),
                     ", ", "[", "]"),
    "toString, unlisted": grid(fish_only(lambda fish, d: f"Fish{{x=1, y=2, n={fish}, d={d}}}",
                                         "null")),
}

MARKS = [(-1, 0), (0, 0), (-1, -1), (17, 0), (-2, 18), (99, -1)]  # the shark, and an empty cell


def table_of_fish(cells):
    places = sorted((fish, at // 4, at % 4, d) for at, (fish, d) in enumerate(cells) if fish > 0)
    return "".join(" ".join(map(str, place)) + "\n" for place in places)


# What else is printed before each board, given the cells and the shark's row and column.
CHATTER = {
    "none": lambda cells, r, c: "",
    "a blank line": lambda cells, r, c: "\n",
    "a heading": lambda cells, r, c: f"---- 상어 ({r}, {c}) 이동 후 ----\n",
    "four numbers": lambda cells, r, c: f"{r} {c} {cells[0][1]} {abs(cells[5][0])}\n",
    "flags": lambda cells, r, c: numbers([(int(fish > 0), 0) for fish, _ in cells]) + "\n",
    "a table of fish": lambda cells, r, c: table_of_fish(cells) + "\n",
    "swaps": lambda cells, r, c: "".join(f"swap {a[0]} {b[0]} {a[1]}\n"
                                         for a, b in zip(sorted(cells), cells)),
    "a list of fish": lambda cells, r, c: f"{list(enumerate(by_fish(cells)))}\n",
}
