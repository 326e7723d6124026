"""Checks each claim of a finding against the rules, and against the solver's own trace."""
import re
from typing import NamedTuple

from layouts import ARROWS
from rules import game_tree


class Held(NamedTuple):
    """A board that the solver had, outside any swap or restore."""

    moment: str
    meals: tuple  # what the solver took itself to have eaten, this round's prey included
    grid: list  # 16 of a fish or None
    facing: list
    shark: int


def held_boards(events, is_recursive):
    held, stack, meals = [], [], ()
    for moment, cells, row, col in events:
        shark = row % 4 * 4 + col % 4  # as Python takes an index below 0
        grid = [fish if 1 <= fish <= 16 else None for fish, *_ in cells]
        if moment == "entry":
            prey = cells[shark]
            if is_recursive:
                meals = stack[-1] if stack else ()
            else:
                meals = next((end.meals for end in reversed(held)
                              if end.moment == "swum" and end.grid == grid), ())
            meals = (*meals, prey[0] if 1 <= prey[0] <= 16 and not any(prey[2:]) else None)
            stack.append(meals)
        elif moment == "exit":
            meals = stack.pop()
        if moment != "swap":
            held.append(Held(moment, meals, grid, [cell[1] for cell in cells], shark))
    return held


def has_cells(board, school, shark=None):
    """Whether just those living fish are on the board, in those cells. Eaten ones may linger."""
    return (all(board.grid[cell] == fish for fish, (cell, _) in school.items())
            and len(school) == sum(fish in school for cell, fish in enumerate(board.grid)
                                   if cell != shark))


def has_all(board, school, shark=None):
    faces_rightly = all(board.facing[at] == d for at, d in school.values())
    return faces_rightly and has_cells(board, school, shark)


def school_of(position):
    cells = [cell for row in position["board"] for cell in row]
    return {cell[0]: (at, cell[1] - 1) for at, cell in enumerate(cells) if cell}


class Run:
    def __init__(self, board, trace, is_recursive):
        self.tree = game_tree(board)
        self.held = held_boards(trace.events, is_recursive)
        self.lines = {board.meals for board in self.held}
        self.second_fish = int(board.split()[2])
        self.output = trace.output
        self.answer = max(map(sum, self.tree))

    def is_right(self, board, same):
        """Whether the solver had what the rules give, at that moment of that round."""
        if board.moment in ("exit", "back"):
            return True  # what is left undone shows at the next entry
        if board.meals not in self.tree:
            return False
        played = self.tree[board.meals]
        schools = {"entry": self.tree[board.meals[:-1]].boards[-1:], "meal": played.boards[:1],
                   "fish": played.boards, "swum": played.boards[-1:]}[board.moment]
        return any(same(board, school) for school in schools)

    def first_wrong(self, same=has_cells):
        return next((board for board in self.held if not self.is_right(board, same)), None)

    def is_impossible(self, board, but_for=None):
        """Whether no right game has that board at any moment, in a round other than `but_for`."""
        return not any(has_cells(board, school, played.shark)
                       for meals, played in self.tree.items() if meals != but_for
                       for school in played.boards)

    def may_be_in_swap(self, board):
        """Whether a right solver that prints between the writes of a swap could print it too."""
        for played in self.tree.values():
            for before, after in zip(played.boards, played.boards[1:]):
                moving = {at for fish, (at, _) in before.items() if after[fish][0] != at}
                still = {fish: place for fish, place in before.items() if place[0] not in moving}
                if has_cells(board, still, played.shark):
                    return True
        return False

    def has_right_round(self, finding):
        """A wrong direction shows at once in some logs, and in others only when its fish swims."""
        meals = tuple(finding["meals"])
        for board in filter(None, [self.first_wrong(has_cells), self.first_wrong(has_all)]):
            line = tuple(filter(None, board.meals))
            if finding["code"] == "wrong_start":
                return board is self.held[0]
            if finding["got"] and meals == line:
                return True
            # A board that wasn't restored doesn't show which meal was meant.
            if finding["code"] == "bad_restore" and meals[:-1] == board.meals[:-1]:
                return True
        return False

    def shows_fault(self, logged):
        """Whether a log has a wrong board. `logged` says whether it has a given one."""
        return self.first_wrong() is not None and any(
            not self.is_right(board, has_cells) or self.is_impossible(board)
            for board in filter(logged, self.held))

    def untruths(self, finding, logged, mutated_line):
        if finding is not None and finding["got"]:
            # The trace has no board just after the faulty write itself, but a watcher has.
            is_traced = finding["source_line"] != mutated_line
            yield from self.untruths_of_step(finding, logged, is_traced)
            return
        code = finding and finding["code"]
        # A grid with no number above 8 can't be told from one of directions.
        boards = [board for board in filter(logged, self.held)
                  if any(fish > 8 for fish in filter(None, board.grid))]
        if code != "no_grids" and any(self.is_impossible(board) and not self.may_be_in_swap(board)
                                      for board in boards):
            yield "the log has an impossible board"
        meals = tuple(finding["meals"]) if finding else ()
        if code == "missed_move" and meals in self.lines:
            yield "the meal was tried"
        if code == "missed_move" and not any(line[:len(meals)] == meals and sum(line) == self.answer
                                             for line in self.tree):
            yield "the meal doesn't lead to the best score"
        if code == "wrong_score" and (meals not in self.tree or sum(meals) != self.answer):
            yield "the line is not the best"
        if code == "wrong_score" and "played that" in finding["explanation"]:
            if meals not in self.lines:
                yield "the line was not played"

    def untruths_of_step(self, finding, logged, is_traced):
        got = [cell and cell[0] for row in finding["got"] for cell in row]
        places = [at for at, board in enumerate(self.held) if board.grid == got]
        if "looks like a board" in finding["explanation"] and not places:
            yield from self.untruths_of_grid(got)
            return
        if not places:
            # A watcher turns a board that is held by columns.
            columns = [got[cell % 4 * 4 + cell // 4] for cell in range(16)]
            if is_traced and not any(board.grid == columns for board in self.held):
                yield "the solver never had `got`, but in mid-write"
            return
        if self.first_wrong(has_all) is None and not self.is_impossible(self.held[places[0]]):
            yield "the solver did nothing wrong"
        if finding["before"]:
            school = school_of(finding["before"])
            if not any(school in played.boards for played in self.tree.values()):
                yield "`before` is not right"
            if not any(has_cells(board, school) for board in self.held):
                yield "the solver never had `before`"
        # A slip may give just the board of another right line. No log can show which was meant.
        wrong = [board for board in self.held if not self.is_right(board, has_cells)]
        if all(self.is_impossible(board, but_for=board.meals)
               for board in wrong[:1] + list(filter(logged, wrong))[:1]):
            yield from self.untruths_of_code(finding, [self.held[at] for at in places])
        if not any(self.words_fit(finding["explanation"], at) for at in places):
            yield "the solver made another change"

    def untruths_of_grid(self, got):
        """Of a printed grid that was no board of the solver's, only its looks are claimed."""
        if self.first_wrong(has_all) is None:
            yield "the solver did nothing wrong"
        if not self.is_impossible(Held("", (), got, [], 0)):
            yield "a right game has that board"

    def untruths_of_code(self, finding, boards):
        code, meals = finding["code"], tuple(finding["meals"])
        if code == "illegal_move":
            strays = {tuple(filter(None, line)) for line in self.lines - set(self.tree)}
            took_it = any(board.moment == "meal" and board.meals[:-1] == meals[:-1]
                          and meals[-1] not in board.grid for board in boards)
            if meals not in strays and not took_it:
                yield "the shark made no such move"
        elif meals not in self.tree:
            yield "the meals are not legal"
        elif code == "wrong_start" and has_all(self.held[0], self.tree[()].boards[0]):
            yield "the input was read rightly"
        elif code == "bad_restore":
            yield from self.untruths_of_restore(meals, boards)
        elif finding["expected"]:
            expected = school_of(finding["expected"])
            if expected not in self.tree[meals].boards:
                yield "`expected` is not of that round"
            if "fits that meal" in finding["explanation"]:
                on_shark = boards[0].grid[self.tree[meals].shark]
                if meals[-1] in boards[0].grid and on_shark != meals[-1]:
                    yield "the board doesn't fit that meal"
            elif meals and all(self.is_right(board, has_all) for board in self.held
                               if board.meals == meals):
                yield "that round was right, or never played"
            if "should swim" in finding["explanation"]:
                yield from self.untruths_of_swim(finding, meals, boards)

    def untruths_of_restore(self, meals, boards):
        end = self.tree[meals].boards[-1]
        if not any(line[:-1] == meals[:-1] and line != meals for line in self.lines):
            yield "no other branch was tried"
        if any(board.meals == meals and board.moment == "swum" and has_all(board, end)
               for board in self.held[:self.held.index(boards[0])]):
            yield "that branch had been played"

    def untruths_of_swim(self, finding, meals, boards):
        words = re.search(r"Fish (\d+) faces (.).* from \((\d), (\d)\) to \((\d), (\d)\)",
                          finding["explanation"])
        fish, arrow, row, col, to_row, to_col = words.groups()
        schools = self.tree[meals].boards
        step = sorted(schools[0]).index(int(fish))
        due = (4 * int(row) + int(col), ARROWS.index(arrow)), 4 * int(to_row) + int(to_col)
        if due != (schools[step][int(fish)], schools[step + 1][int(fish)][0]):
            yield "the rules call for another swim"
        if not any(board.meals[:len(meals)] == meals for board in boards):
            yield "`got` is from another branch"

    def words_fit(self, words, at):
        """Whether what the program is said to have done leads to that board from an earlier one."""
        board = self.held[at]
        if said := re.search(r"left fish (\d+) facing (.)", words):
            # A solver that is off by the same for every fish only numbers directions otherwise.
            shift = self.held[0].facing[1] - self.tree[()].boards[0][self.second_fish][1]
            faced = board.facing[board.grid.index(int(said[1]))]
            return said[2] in (ARROWS[faced % 8], ARROWS[(faced - shift) % 8])
        if not re.search(r"program (moved|swapped|put|removed)", words):
            return True
        grids = filter(None, (changed_as_said(earlier.grid, words) for earlier in self.held[:at]))
        return any(all(grid[cell] == board.grid[cell] for cell in range(16) if cell != board.shark)
                   for grid in grids)


def changed_as_said(grid, words):
    grid = list(grid)
    swap = r"moved fish (\d+) to [^(]*\((\d), (\d)\)|swapped fish (\d+) and (\d+)"
    if said := re.search(swap, words):
        fish, other = int(said[1] or said[4]), said[5] and int(said[5])
        if fish not in grid or (other and other not in grid):
            return None
        one, to = grid.index(fish), grid.index(other) if other else 4 * int(said[2]) + int(said[3])
        grid[one], grid[to] = grid[to], grid[one]
    for verb, fish, row, col in re.findall(r"(put|removed) fish (\d+) \w+ \((\d), (\d)\)", words):
        grid[4 * int(row) + int(col)] = int(fish) if verb == "put" else None
    return grid
