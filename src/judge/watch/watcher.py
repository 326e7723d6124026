"""Runs a learner's Python program and logs its board whenever that changes.

    python3 watcher.py PROGRAM LOG < BOARD

Under Pyodide, import this file and call watch(). The log is one that /diagnose reads. Each grid
comes after `line N`, the source line that made the change.

The watcher knows no rules of the game. It finds the board by comparing the program's variables
with the input: a field that lists the input's fish in order holds fish, and so does that field
of any copy. It finds directions, and a table of each fish's row and column, in the same way.
"""
from __future__ import annotations

import dis
import io
import marshal
import os
import runpy
import sys
import threading
from functools import lru_cache
from types import CodeType, FrameType, ModuleType
from typing import Any, Callable, Iterator, List, NamedTuple, Optional, Sequence, Tuple

SIDE = 4
CELLS = 16
MAX_LINES = 1_000_000  # a program that runs more is taken to be endless
MAX_LOOKS = 8_000  # after which it runs on unrecorded
LEARNING_LOOKS = 500

Column = List[Optional[int]]  # one field of 16 records
Path = Tuple[Any, ...]  # the indexes, keys and attribute names that lead to a field
Layout = Callable[[Any, Any], List[Any]]  # takes the 16 records out of a structure, or raises
CONTAINERS = (list, tuple, dict)
MISFITS = (LookupError, TypeError, AttributeError)


def in_rows(grid: Any, border: int) -> list[Any]:
    rows = [grid[row + border] for row in range(SIDE)]
    if len(grid) > 2 * SIDE or len(rows[0]) == 2 * SIDE != len(grid):
        raise TypeError
    return [row[column + border] for row in rows for column in range(SIDE)]


def in_rows_of_eight(grid: Any, _: None) -> list[Any]:
    if len(grid) != SIDE or len(grid[0]) != 2 * SIDE:
        raise TypeError
    return [row[column:column + 2] for row in grid for column in range(0, 2 * SIDE, 2)]


def by_coordinates(grid: Any, first: int) -> list[Any]:
    if not isinstance(next(iter(grid), None), tuple):
        raise TypeError
    return [grid.get((cell // SIDE + first, cell % SIDE + first)) for cell in range(CELLS)]


def by_index(table: Any, first: int) -> list[Any]:
    if isinstance(table, dict):
        return [table.get(index + first) for index in range(CELLS)]
    return [table[index + first] for index in range(CELLS)]


def by_own_number(table: Any, path: Path) -> list[Any]:
    numbered = {number_at(record, path): record for record in table[:CELLS + 1]}
    return [numbered.get(fish) for fish in range(1, CELLS + 1)]


LAYOUTS: list[tuple[Layout, Any]] = [
    (in_rows, 0), (in_rows, 1), (in_rows_of_eight, None), (by_coordinates, 0), (by_coordinates, 1),
    (by_index, 0), (by_index, 1),
]


def members(value: Any) -> dict[Any, Any]:
    """What a container holds, or an object's attributes."""
    if isinstance(value, (list, tuple)):
        return dict(enumerate(value[:CELLS + 1]))
    if isinstance(value, dict):
        return value if len(value) <= 2 * CELLS else {}
    if callable(value) or isinstance(value, ModuleType):
        return {}
    slots = getattr(type(value), "__slots__", ())
    return getattr(value, "__dict__", None) or {name: getattr(value, name, None) for name in slots}


def paths_in(record: Any, depth: int = 2) -> Iterator[Path]:
    if isinstance(record, int):
        yield ()
    elif depth > 0:
        for key, member in members(record).items():
            yield from ((key, *path) for path in paths_in(member, depth - 1))


def number_at(record: Any, path: Path) -> int | None:
    """A record without the field is the program's mark for the shark or an empty cell."""
    try:
        for key in path:
            record = record[key] if isinstance(record, CONTAINERS) else getattr(record, key)
    except MISFITS:
        return None
    return record if isinstance(record, int) else None


class Field(NamedTuple):
    """Where in a structure something is kept, and what to add to count as the watcher does."""

    layout: Layout
    argument: Any
    path: Path
    shift: int

    def read(self, structure: Any) -> Column | None:
        try:
            records = self.layout(structure, self.argument)
        except MISFITS:
            return None
        column = [number_at(record, self.path) for record in records]
        if column.count(None) == CELLS:
            return None
        return [None if number is None else number + self.shift for number in column]


def fields_in(structure: Any) -> Iterator[Field]:
    """Every way to take 16 numbers out of a structure."""
    layouts = list(LAYOUTS)
    if isinstance(structure, list) and len(structure) >= CELLS - 1:
        layouts += [(by_own_number, path) for path in paths_in(structure[SIDE]) if path]
    for layout, argument in layouts:
        try:
            records = layout(structure, argument)
        except MISFITS:
            continue
        for path in {*paths_in(records[SIDE]), *paths_in(records[SIDE + 1])}:
            yield Field(layout, argument, path, 0)


def starting_columns(board: str) -> list[tuple[str, Column]]:
    """What each kind of field holds at the start, but for the first fish, which may be gone."""
    numbers = [int(word) for word in board.split()[:2 * CELLS]]
    fish, directions = numbers[0::2], numbers[1::2]
    cells = range(CELLS)
    homes = [fish.index(number) for number in range(1, CELLS + 1)]

    def column(order: Sequence[int], values: Sequence[int]) -> Column:
        return [values[cell] if cell != 0 else None for cell in order]

    return [
        ("fish", column(cells, fish)),
        # Misread: columns for rows; one list for every row; a line's first four numbers.
        ("fish", column([cell % SIDE * SIDE + cell // SIDE for cell in cells], fish)),
        ("fish", column(cells, fish[-SIDE:] * SIDE)),
        ("fish", column(cells, [numbers[cell + cell // SIDE * SIDE] for cell in cells])),
        ("direction by cell", column(cells, directions)),
        ("direction by fish", column(homes, directions)),
        ("row", column(homes, [cell // SIDE for cell in cells])),
        ("column", column(homes, [cell % SIDE for cell in cells])),
        ("cell", column(homes, cells)),
    ]


def shift_between(column: Column, wanted: Column) -> int | None:
    """What turns one column into the other, if they differ only in counting from 0 or 1."""
    shifts = {None if got is None else want - got
              for got, want in zip(column, wanted) if want is not None}
    return shifts.pop() if shifts in ({-1}, {0}, {1}) else None


def whole(column: Column) -> list[int]:
    return [-1 if number is None else number for number in column]


def looks_like_fish(column: Column) -> bool:
    """Tells fish from the directions and flags that are kept in grids of the same shape."""
    fish = [number for number in whole(column) if 1 <= number <= CELLS]
    return bool(fish) and (max(fish) > 9 or len(set(fish)) == len(fish))


def looks_like_directions(column: Column) -> bool:
    """Tells directions from fish, flags and coordinates in the same way."""
    return SIDE < max(whole(column)) <= 9 and not looks_like_fish(column)


def has_moved(fish: Column, start: Column) -> bool:
    return any(number != home and number in start for number, home in zip(whole(fish), start))


def grid_of(cells: Column) -> Column | None:
    """The grid for each fish's cell, unless two share one, as they do in mid-swap."""
    grid: Column = [None] * CELLS
    for fish, cell in enumerate(whole(cells), 1):
        if 0 <= cell < CELLS:
            if grid[cell] is not None:
                return None
            grid[cell] = fish
    return grid


class Contents(NamedTuple):
    """What one structure holds."""

    grid: Column | None
    table: Column | None  # the grid that a table of positions describes
    directions: Column | None
    by_fish: bool  # how the directions are ordered


class Schema:
    """Where a program keeps things, as learnt from the structures that match the input."""

    def __init__(self, board: str) -> None:
        self.wanted = starting_columns(board)
        self.fields: dict[str, list[Field]] = {kind: [] for kind, _ in self.wanted}
        self.flags: dict[Field, int] = {}  # of a table, and alike for all living fish

    def learn(self, structure: Any) -> None:
        columns = {field: field.read(structure) or [] for field in fields_in(structure)}
        for field, column in columns.items():
            for kind, wanted in self.wanted:
                shift = shift_between(column, wanted)
                if shift is not None and field._replace(shift=shift) not in self.fields[kind]:
                    self.fields[kind].append(field._replace(shift=shift))
        tables = [field[:2] for field in self.fields["row"] + self.fields["cell"]]
        for field, column in columns.items():
            for flag in (0, 1):
                if field.path and field[:2] in tables and column.count(flag) >= CELLS - 1:
                    self.flags.setdefault(field, flag)

    def read(self, kind: str, structure: Any,
             check: Callable[[Column], bool] = bool) -> Column | None:
        """Bare numbers must pass the check. A field of a record has shown what it is."""
        for field in self.fields[kind]:
            column = field.read(structure)
            if column and (field.path or check(column)):
                return column
        return None

    def read_table(self, structure: Any) -> Column | None:
        cells = self.read("cell", structure)
        rows, columns = self.read("row", structure), self.read("column", structure)
        if rows and columns and rows != columns:
            cells = [row * SIDE + column if 0 <= row < SIDE and 0 <= column < SIDE else None
                     for row, column in zip(whole(rows), whole(columns))]
        if not cells:
            return None
        for field, alive in self.flags.items():
            flags = field.read(structure) or [alive] * CELLS
            cells = [cell if flag == alive else None for cell, flag in zip(cells, flags)]
        return grid_of(cells)

    def contents_of(self, structure: Any, with_table: bool) -> Contents:
        grid = self.read("fish", structure, looks_like_fish)
        by_cell = self.read("direction by cell", structure, looks_like_directions)
        by_fish = self.read("direction by fish", structure, looks_like_directions)
        table = self.read_table(structure) if with_table else None
        return Contents(grid, table, by_cell or by_fish, not by_cell)


class Watched:
    """A structure, and when its parts last changed. Holding it keeps its id from being reused."""

    def __init__(self, structure: Any) -> None:
        self.structure = structure
        self.fingerprint = b""
        self.contents = Contents(None, None, None, False)
        self.turned_at = 0

    def may_have_changed(self) -> bool:
        before = self.fingerprint
        try:
            self.fingerprint = marshal.dumps(self.structure, 2)  # far quicker than reading it
        except ValueError:  # it holds objects
            self.fingerprint = b""
            return True
        return self.fingerprint != before


class Recorder:
    """Finds the board among a program's variables, and writes it when it has changed."""

    def __init__(self, board: str, write: Callable[[str], object]) -> None:
        self.write = write
        self.schema = Schema(board)
        grids = [column for kind, column in self.schema.wanted if kind == "fish"]
        self.starts = grids[:2]  # those that have every fish
        self.watched: dict[int, Watched] = {}
        self.looks = 0
        self.is_learning = True  # until a fish has moved
        self.grid_moves = False  # so it is the board, and not just the input for a table
        self.current: Watched | None = None
        self.written = ""

    def board_in(self, contents: Contents) -> Column | None:
        has_table = self.schema.fields["row"] or self.schema.fields["cell"]
        return contents.table if has_table and not self.grid_moves else contents.grid

    def refresh(self, watched: Watched) -> bool:
        """Returns whether it holds a board that has changed."""
        if not watched.may_have_changed():
            return False
        if self.is_learning and self.looks < LEARNING_LOOKS:
            self.schema.learn(watched.structure)
        old, new = watched.contents, self.schema.contents_of(watched.structure, not self.grid_moves)
        watched.contents = new
        if new.directions != old.directions:
            watched.turned_at = self.looks
        if new.grid and not self.grid_moves:
            self.grid_moves = all(has_moved(new.grid, start) for start in self.starts)
        board = self.board_in(new)
        if board and self.is_learning:
            self.is_learning = not has_moved(board, self.starts[0])
        return board is not None and board != self.board_in(old)

    def look(self, frame: FrameType, line: int) -> None:
        self.looks += 1
        in_scope = []
        for structure in structures_in(frame):
            if id(structure) not in self.watched:
                self.watched[id(structure)] = Watched(structure)
            in_scope.append(self.watched[id(structure)])
        changed = [watched for watched in in_scope if self.refresh(watched)]
        # Several change at once if they share parts, and then the innermost is the one in play.
        if changed and self.current not in changed:
            self.current = changed[-1]
        if self.current is not None and self.current in in_scope:
            self.record(line, self.current, in_scope)

    def record(self, line: int, watched: Watched, in_scope: list[Watched]) -> None:
        """Takes the directions from the board itself, or else from where they changed last."""
        board = self.board_in(watched.contents)
        if board is None:
            return
        source = max(in_scope, key=lambda other: (
            other.contents.directions is not None, other is watched, other.turned_at)).contents
        cells = []
        for cell, fish in enumerate(whole(board)):
            if not 1 <= fish <= CELLS:
                cells.append(".")
                continue
            direction = (source.directions or [None] * CELLS)[fish - 1 if source.by_fish else cell]
            cells.append(str(fish) if direction is None else f"{fish},{direction}")
        text = "".join(" ".join(cells[at:at + SIDE]) + "\n" for at in range(0, CELLS, SIDE))
        if text != self.written:
            self.written = text
            self.write(f"line {line}\n{text}")


def structures_in(frame: FrameType) -> list[Any]:
    """The containers that a frame can name, directly or as an object's attribute. Locals last."""
    found: dict[int, Any] = {}
    for name, value in [*frame.f_globals.items(), *frame.f_locals.items()]:
        if isinstance(value, (int, str)) or callable(value) or name.startswith("__"):
            continue
        for part in [value] if isinstance(value, CONTAINERS) else members(value).values():
            if isinstance(part, CONTAINERS) and SIDE <= len(part) <= 3 * CELLS:
                found[id(part)] = part
    return list(found.values())


@lru_cache(maxsize=None)
def writing_lines(code: CodeType) -> frozenset[int]:
    """The lines that can change a structure. Looking only after these saves most of the time."""
    writes = ("STORE_SUBSCR", "STORE_SLICE", "STORE_ATTR", "DELETE_SUBSCR")
    methods = ("append", "clear", "extend", "insert", "pop", "remove", "update")
    starts = dict(dis.findlinestarts(code))
    lines = set()
    line = code.co_firstlineno
    for instruction in dis.get_instructions(code):
        line = starts.get(instruction.offset) or line
        if instruction.opname in writes or instruction.argval in methods:
            lines.add(line)
    return frozenset(lines)


class Tracer:
    """Has the recorder look after each line that may have changed the board."""

    def __init__(self, filename: str, recorder: Recorder, stop: Callable[[], object]) -> None:
        self.filename = filename
        self.recorder = recorder
        self.stop = stop
        self.lines = 0

    def enter(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        if frame.f_code.co_filename != self.filename:
            return None
        writing = writing_lines(frame.f_code)
        previous = 0

        def step(frame: FrameType, event: str, _argument: Any) -> Any:
            nonlocal previous
            if previous in writing:
                self.look(frame, previous)
            previous = frame.f_lineno if event == "line" else 0
            self.lines += 1
            if self.lines > MAX_LINES:
                self.stop()
            return step

        return step

    def look(self, frame: FrameType, line: int) -> None:
        if self.recorder.looks < MAX_LOOKS:
            self.recorder.look(frame, line)

    def follow(self, run: Callable[[], object]) -> None:
        threading.settrace(self.enter)
        sys.settrace(self.enter)
        try:
            run()
        finally:
            sys.settrace(None)


def watch(run: Callable[[], object], filename: str, board: str) -> str:
    """Calls run(), follows the code compiled under filename, and returns the log however that
    code ends. An endless program is interrupted."""
    log = io.StringIO()
    try:
        Tracer(filename, Recorder(board, log.write), sys.exit).follow(run)
    except BaseException:  # the program's own errors are for whoever judges it to report
        pass
    return log.getvalue()


def main() -> None:
    _, program, log_path = sys.argv
    board = sys.stdin.buffer.read()
    reading, writing = os.pipe()  # the program may read descriptor 0 itself
    os.write(writing, board)
    os.close(writing)
    os.dup2(reading, 0)
    sys.stdin = open(0, closefd=False)
    sys.argv = [program]
    sys.path[0] = os.path.dirname(os.path.abspath(program))
    log = open(log_path, "w", buffering=1)  # whole even if the program is killed

    def stop() -> None:
        sys.stdout.flush()
        os._exit(1)

    tracer = Tracer(program, Recorder(board.decode(), log.write), stop)
    tracer.follow(lambda: runpy.run_path(program, run_name="__main__"))


if __name__ == "__main__":
    main()
