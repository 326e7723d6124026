"""Runs a learner's Python program and logs its board whenever that changes.

    python3 watcher.py PROGRAM LOG < BOARD

Under Pyodide, import this file and call watch(). The log is one that /diagnose reads. Each grid
comes after `line N`, the source line that made the change, or `line 0` if that wasn't seen. A run
that is too long is ended, and its log ends with `cut`.

The watcher knows no rules of the game. A structure holds the fish once it lists the input's fish
in order, or lists what another structure has held. It finds directions, and a table of each
fish's row and column, in the same way.
"""
from __future__ import annotations

import dis
import marshal
import os
import sys
import threading
from functools import lru_cache
from types import CodeType, FrameType, ModuleType
from typing import Any, Callable, Iterator, NamedTuple, Optional, Sequence, Tuple

SIDE = 4
CELLS = 16
MAX_BOARDS = 2000
BRIEF_BOARDS = 150  # enough for a run that only adds to a pattern
LOOKS_PER_BOARD = 10  # these two end a program that is busy with something else
LINES_PER_BOARD = 400
LEARNING_LOOKS = 500

Column = Tuple[Optional[int], ...]  # one field of 16 records
Path = Tuple[Any, ...]  # the indexes, keys and attribute names that lead to a field
Layout = Callable[[Any, Any], Sequence[Any]]  # takes the 16 records out of a structure, or raises
CONTAINERS = (list, tuple, dict)
MISFITS = (LookupError, TypeError, AttributeError)
UNKNOWN: Column = (None,) * CELLS

FISH, BY_CELL, BY_FISH = "fish", "direction by cell", "direction by fish"
ROW, COLUMN, CELL = "row", "column", "cell"


def has_rows_of_eight(grid: Any) -> bool:
    """As the input has them: a fish and its direction for each cell."""
    return len(grid) == SIDE and len(grid[0]) == 2 * SIDE


def in_rows(grid: Any, border: int) -> list[Any]:
    if len(grid) > 2 * SIDE or has_rows_of_eight(grid):
        raise TypeError
    places = range(border, border + SIDE)
    return [grid[row][column] for row in places for column in places]


def in_columns(grid: Any, border: int) -> list[Any]:
    records = in_rows(grid, border)
    return [records[cell % SIDE * SIDE + cell // SIDE] for cell in range(CELLS)]


def in_rows_of_eight(grid: Any, _: None) -> list[Any]:
    if not has_rows_of_eight(grid):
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
    (in_rows, 0), (in_rows, 1), (in_columns, 0), (in_columns, 1), (in_rows_of_eight, None),
    (by_coordinates, 0), (by_coordinates, 1), (by_index, 0), (by_index, 1),
]


def members(value: Any) -> dict[Any, Any]:
    """What a container holds, or an object's attributes."""
    if isinstance(value, (list, tuple)):
        return dict(enumerate(value[:CELLS + 1]))
    if isinstance(value, dict):
        return value if len(value) <= 2 * CELLS else {}
    if callable(value) or isinstance(value, ModuleType):
        return {}
    if hasattr(value, "__dict__"):
        return dict(vars(value))
    slots = getattr(type(value), "__slots__", ())
    return {name: getattr(value, name, None) for name in slots}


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
    """Where in a structure something is kept, and what to add to count from 1."""

    layout: Layout
    argument: Any
    path: Path
    shift: int

    def read(self, structure: Any) -> Column:
        try:
            records = self.layout(structure, self.argument)
        except MISFITS:
            return UNKNOWN
        numbers = [number_at(record, self.path) for record in records]
        return tuple([None if number is None else number + self.shift for number in numbers])

    def is_beside(self, other: Field) -> bool:
        return (self.layout, self.argument) == (other.layout, other.argument)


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
        return tuple(values[cell] if cell != 0 else None for cell in order)

    first_halves = [numbers[cell + cell // SIDE * SIDE] for cell in cells]
    columns = [
        (FISH, column(cells, fish)),
        # Misread: one list for every row; a line's first four numbers.
        (FISH, column(cells, fish[-SIDE:] * SIDE)),
        (FISH, column(cells, first_halves)),
        (ROW, column(homes, [cell // SIDE for cell in cells])),
        (COLUMN, column(homes, [cell % SIDE for cell in cells])),
        (CELL, column(homes, cells)),
    ]
    # Directions that are nearly all alike, or alike in both orders, could be anything.
    by_cell, by_fish = column(cells, directions), column(homes, directions)
    orders_differ = any(one and other and one != other for one, other in zip(by_cell, by_fish))
    if len(set(directions[1:])) >= 3 and orders_differ:
        columns += [(BY_CELL, by_cell), (BY_FISH, by_fish)]
    return columns


def shift_between(kind: str, column: Column, wanted: Column) -> int | None:
    """What turns one column into the other, if they differ only in counting from 0 or 1."""
    shifts = set()
    for got, want in zip(column, wanted):
        if want is None:
            continue
        if got is None:
            return None
        is_wrapped = kind in (BY_CELL, BY_FISH) and (got, want) == (0, 8)  # taken modulo 8
        shifts.add(0 if is_wrapped else want - got)
        if len(shifts) > 1:
            return None
    return shifts.pop() if shifts in ({-1}, {0}, {1}) else None


def only_fish(column: Column) -> Column:
    return tuple([number if number and 1 <= number <= CELLS else None for number in column])


def is_in_order(column: Column) -> bool:
    fish = [number for number in only_fish(column) if number]
    return len(fish) > CELLS // 2 and fish == sorted(set(fish))


def has_moved(grid: Column, start: Column) -> bool:
    return any(fish and fish != home and fish in start for fish, home in zip(grid, start))


def cell_at(row: int | None, column: int | None) -> int | None:
    if row is None or column is None:
        return None
    is_on_board = 0 <= row < SIDE and 0 <= column < SIDE
    return row * SIDE + column if is_on_board else None


def grid_of(cells: Sequence[int | None]) -> Column | None:
    """The grid for each fish's cell, unless two share one, as they do in mid-swap."""
    grid = list(UNKNOWN)
    for fish, cell in enumerate(cells, 1):
        if cell is not None and 0 <= cell < CELLS:
            if grid[cell] is not None:
                return None
            grid[cell] = fish
    return tuple(grid)


class Watched:
    """A structure, and what it is known to hold. Holding it keeps its id from being reused."""

    def __init__(self, structure: Any) -> None:
        self.structure = structure
        self.fingerprint = b""
        self.fields: dict[str, Field] = {}
        self.columns: dict[str, Column] = {}
        self.board: Column | None = None
        self.turned_at = 0

    def may_have_changed(self) -> bool:
        before = self.fingerprint
        try:
            self.fingerprint = marshal.dumps(self.structure, 2)  # far quicker than reading it
        except ValueError:  # it holds objects
            self.fingerprint = b""
            return True
        return self.fingerprint != before

    def directions(self) -> Column | None:
        return self.columns.get(BY_CELL) or self.columns.get(BY_FISH)

    def direction_of(self, fish: int, cell: int) -> int | None:
        if BY_CELL in self.columns:
            return self.columns[BY_CELL][cell]
        return self.columns.get(BY_FISH, UNKNOWN)[fish - 1]


class Schema:
    """Where a program keeps things, as learnt from the structures that match the input."""

    def __init__(self, board: str) -> None:
        self.wanted = starting_columns(board)
        _, self.start = self.wanted[0]
        self.fields: dict[tuple[str, Field], None] = {}  # a set that keeps its order
        self.held: set[tuple[str, Column]] = set()  # by any structure, at any time
        self.flags: dict[Field, int] = {}  # of a table, and alike for all living fish

    def has_been_sorted(self, watched: Watched) -> bool:
        """Whether what seemed to be a grid has turned into a list of the fish."""
        field = watched.fields.get(FISH)
        if field is None or is_in_order(self.start):
            return False
        return is_in_order(field.read(watched.structure))

    def learn(self, watched: Watched) -> None:
        structure = watched.structure
        columns = {field: field.read(structure) for field in fields_in(structure)}
        if self.has_been_sorted(watched):
            watched.fields.clear()
            watched.columns.clear()
        for field, column in columns.items():
            for kind, wanted in self.wanted:
                shift = shift_between(kind, column, wanted)
                if shift is not None:
                    watched.fields[kind] = field._replace(shift=shift)
                    self.fields[kind, watched.fields[kind]] = None
        table = watched.fields.get(ROW) or watched.fields.get(CELL)
        for field, column in columns.items():
            if table and field.path and field.is_beside(table):
                for flag in (0, 1):
                    if column.count(flag) >= CELLS - 1:
                        self.flags.setdefault(field, flag)

    def update(self, watched: Watched) -> None:
        """Reads its columns, and any that it now has a copy of."""
        for kind, field in self.fields:
            if watched.fields.get(kind, field) != field:
                continue
            column = field.read(watched.structure)
            if kind == FISH:
                column = only_fish(column)
            if kind in watched.fields or (kind, column) in self.held:
                watched.fields[kind] = field
                watched.columns[kind] = column
                if column != UNKNOWN:
                    self.held.add((kind, column))

    def has_table(self) -> bool:
        return any(kind in (ROW, CELL) for kind, _ in self.fields)

    def table_in(self, watched: Watched) -> Column | None:
        """The grid that its table of positions gives."""
        columns = watched.columns
        if ROW in columns and COLUMN in columns:
            cells = list(map(cell_at, columns[ROW], columns[COLUMN]))
        elif CELL in columns:
            cells = list(columns[CELL])
        else:
            return None
        for field, alive in self.flags.items():
            flags = field.read(watched.structure)
            if flags != UNKNOWN:
                cells = [cell if flag == alive else None for cell, flag in zip(cells, flags)]
        return grid_of(cells)


class Recorder:
    """Finds the board among a program's variables, and writes it when it has changed."""

    def __init__(self, board: str, write: Callable[[str], object]) -> None:
        self.write = write
        self.schema = Schema(board)
        self.watched: dict[int, Watched] = {}
        self.in_scope: list[Watched] = []
        self.looks = 0
        self.boards = 0
        self.is_learning = True  # until a fish has moved
        self.grid_moves = False  # so it is the board, and not just the input for a table
        self.current: Watched | None = None
        self.lowest_direction = 1  # 0 may stand for 8, until the program is seen to keep an 8
        self.written = ""

    def board_in(self, watched: Watched) -> Column | None:
        grid = watched.columns.get(FISH)
        if grid and not self.grid_moves:
            self.grid_moves = has_moved(grid, self.schema.start)
        if self.grid_moves or not self.schema.has_table():
            # A board may lose its last fish. One that loses several at once is a board no more.
            had_one_fish = (watched.board or ()).count(None) == CELLS - 1
            return grid if grid != UNKNOWN or had_one_fish else None
        return self.schema.table_in(watched)

    def refresh(self, watched: Watched) -> bool:
        """Returns whether it holds a board that has changed."""
        if not watched.may_have_changed():
            return False
        if self.is_learning and self.looks < LEARNING_LOOKS:
            self.schema.learn(watched)
        old_board, old_directions = watched.board, watched.directions()
        self.schema.update(watched)
        if watched.directions() != old_directions:
            watched.turned_at = self.looks
        watched.board = self.board_in(watched)
        if self.is_learning and watched.board:
            self.is_learning = not has_moved(watched.board, self.schema.start)
        return watched.board not in (None, old_board)

    def look(self, frame: FrameType, line: int) -> None:
        self.looks += 1
        in_scope = []
        for structure in structures_in(frame):
            if id(structure) not in self.watched:
                self.watched[id(structure)] = Watched(structure)
            in_scope.append(self.watched[id(structure)])
        if self.current and not any(watched.board for watched in in_scope):
            in_scope = list(dict.fromkeys(self.in_scope + in_scope))  # a helper that has one fish
        else:
            self.in_scope = in_scope
        changed = [watched for watched in in_scope if self.refresh(watched)]
        # Several change at once if they share parts, and then the innermost is the one in play.
        if changed and self.current not in changed:
            self.current = changed[-1]
        if self.current and self.current in in_scope:
            self.record(line, self.current, in_scope)

    def record(self, line: int, watched: Watched, in_scope: list[Watched]) -> None:
        """Takes the directions from the board itself, or else from where they changed last."""
        if watched.board is None:
            return
        source = watched
        if watched.directions() is None:
            source = max(in_scope, key=lambda other: other.turned_at)
        if 8 in (source.directions() or ()):
            self.lowest_direction = 0
        cells = []
        for cell, fish in enumerate(watched.board):
            if fish is None:
                cells.append(".")
                continue
            direction = source.direction_of(fish, cell)
            if direction is None or direction < self.lowest_direction:
                cells.append(str(fish))
            else:
                cells.append(f"{fish},{direction}")
        text = "".join(" ".join(cells[at:at + SIDE]) + "\n" for at in range(0, CELLS, SIDE))
        if text != self.written:
            self.written = text
            self.boards += 1
            self.write(f"line {line}\n{text}")


def structures_in(frame: FrameType) -> list[Any]:
    """The containers that a frame can name, directly or as an object's attribute. Locals last."""
    found: dict[int, Any] = {}
    for name, value in [*frame.f_globals.items(), *frame.f_locals.items()]:
        if isinstance(value, (int, str)) or callable(value) or name.startswith("__"):
            continue
        parts = [value] if isinstance(value, CONTAINERS) else members(value).values()
        for part in parts:
            if isinstance(part, CONTAINERS) and SIDE <= len(part) <= 3 * CELLS:
                found[id(part)] = part
    return list(found.values())


@lru_cache(maxsize=None)
def writing_lines(code: CodeType) -> frozenset[int]:
    """The lines that can change a structure. Looking only around these saves most of the time."""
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
    """Has the recorder look after each line that may change the board, and before it too, since a
    copy is known by what it holds before its first change."""

    def __init__(self, filename: str, recorder: Recorder, max_boards: int,
                 stop: Callable[[], object]) -> None:
        self.filename = filename
        self.recorder = recorder
        self.max_boards = max_boards
        self.stop = stop
        self.lines = 0
        self.is_cut = False

    def enter(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        if frame.f_code.co_filename != self.filename:
            return None
        writing = writing_lines(frame.f_code)
        previous = 0

        def step(frame: FrameType, event: str, _argument: Any) -> Any:
            nonlocal previous
            upcoming = frame.f_lineno if event == "line" else 0
            if previous in writing:
                self.look(frame, previous)
            elif upcoming in writing:
                self.look(frame, 0)
            previous = upcoming
            self.lines += 1
            if self.lines > self.max_boards * LINES_PER_BOARD:
                self.cut()
            return step

        return step

    def look(self, frame: FrameType, line: int) -> None:
        recorder = self.recorder
        if recorder.boards >= self.max_boards or recorder.looks > self.max_boards * LOOKS_PER_BOARD:
            self.cut()
        recorder.look(frame, line)

    def cut(self) -> None:
        if not self.is_cut and self.recorder.boards > 0:
            self.recorder.write("cut\n")
        self.is_cut = True
        self.stop()

    def follow(self, run: Callable[[], object]) -> None:
        threading.settrace(self.enter)
        sys.settrace(self.enter)
        try:
            run()
        finally:
            sys.settrace(None)


def watch(run: Callable[[], object], filename: str, board: str,
          max_boards: int = MAX_BOARDS) -> str:
    """Calls run(), follows the code compiled under filename, and returns the log however that
    code ends. A run that is too long gets a SystemExit."""
    log: list[str] = []
    try:
        Tracer(filename, Recorder(board, log.append), max_boards, sys.exit).follow(run)
    except BaseException:  # the program's own errors are for whoever judges it to report
        pass
    return "".join(log)


def peek_at_input() -> str:
    """Leaves standard input a file with all of the board still in it."""
    with open(0, "rb", buffering=0, closefd=False) as stream:
        board = stream.read()
        if stream.seekable():
            stream.seek(-len(board), os.SEEK_CUR)
        else:
            import tempfile  # slow to import, and seldom needed
            with tempfile.TemporaryFile(buffering=0) as copy:
                copy.write(board)
                copy.seek(0)
                os.dup2(copy.fileno(), 0)
    return board.decode("utf-8-sig")


def run_as_main(program: str) -> None:
    """As `python3 PROGRAM` would. Python itself decodes the bytes, by their coding line."""
    with open(program, "rb") as file:
        code = compile(file.read(), program, "exec", dont_inherit=True)
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = program
    sys.argv = [program]
    sys.path[0] = os.path.dirname(os.path.abspath(program))
    exec(code, vars(module))


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit("usage: python3 watcher.py PROGRAM LOG < BOARD")
    _, program, log_path = sys.argv
    log = open(log_path, "w", buffering=1)  # whole even if the program is killed
    max_boards = BRIEF_BOARDS if "TEENSHARK_BRIEF" in os.environ else MAX_BOARDS
    recorder = Recorder(peek_at_input(), log.write)
    tracer = Tracer(program, recorder, max_boards, stop=lambda: os._exit(1))
    tracer.follow(lambda: run_as_main(program))


if __name__ == "__main__":
    main()
