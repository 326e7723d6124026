"""Makes right and wrong solvers, diagnoses their logs, and checks that no finding is untrue.

    trial.py BUILD right|wrong [--seed N] [--runs N] [--watched N] [SOLVER...]

BUILD is the build folder. For each solver there are --runs logs from prints, in a seeded choice of
style, and --watched from the watcher. Prints JSON, with a tally for each solver and kind of log.
"""
import argparse
import itertools
import json
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from claims import Run, has_all
from edits import BUGS, HARMLESS
from layouts import CHATTER, LAYOUTS, MARKS
from lookalikes import LOOKALIKES
from mutation import compiled_mutations, python_mutants, with_mutants
from tracing import execute, ready_to_build, trace_compiled, trace_python

HERE = Path(__file__).parent
sys.path.append(str(HERE / "../../../src/judge/watch"))
from watcher import watch  # noqa: E402

BOARDS_FOR_A_MUTANT = 3
STYLES_FOR_A_RUN = 4  # a run takes longer to make than a log of it
PRINTED_MOMENTS = [["swum"], ["swum"], ["entry"], ["meal"], ["exit"], ["meal", "swum"],
                   ["entry", "swum"], ["meal", "fish"], ["fish"], ["meal", "swap", "fish", "back"]]


class Case(NamedTuple):
    """A run of a solver, or of a mutant."""

    name: str
    source: str
    board: str
    trace: object


def board_for(chance, mutant=None):
    cells = [[fish, chance.randint(1, 8)] for fish in chance.sample(range(1, 17), 16)]
    cells[0][1] = chance.randint(5, 7)  # or the game ends at once
    if mutant is not None:
        for cell, digit in zip(cells[-3:], f"{mutant:03o}"):
            cell[1] = int(digit) + 1
    return "".join(f"{fish} {d}" + " \n"[at % 4 == 3] for at, (fish, d) in enumerate(cells))


def run_of(case):
    return Run(case.board, case.trace, "moment: exit" in case.source)


def first_failure(cases):
    """Of one mutant's runs, the first that goes wrong, in a list."""
    for case in cases:
        if case.trace and {len(event.cells) for event in case.trace.events} == {16}:
            run = run_of(case)
            if run.output != run.answer or run.first_wrong(has_all):
                return [case]
    return []


def edited(path, edits):
    source = path.read_text()
    for name, (solvers, old, new) in edits.items():
        if path.stem in solvers.split():
            assert old in source, (path, old)
            yield name, source.replace(old, new)


def python_cases(path, which, count, chance):
    def case(name, source):
        board = board_for(chance)
        return Case(name, source, board, trace_python(source, board))

    if which == "right":
        sources = [("as it is", path.read_text()), *edited(path, HARMLESS)]
        return [case(*chance.choice(sources)) for _ in range(count)]
    kinds = [list(edited(path, BUGS)), *[list(python_mutants(path.read_text()))] * 3]
    cases = []
    while len(cases) < count:
        mutant = chance.choice(chance.choice(kinds))
        cases += first_failure(case(*mutant) for _ in range(BOARDS_FOR_A_MUTANT))
    return cases


def compiled_cases(path, which, count, chance, folder):
    """Leaves the source in the folder, with all its mutants."""
    source = path.read_text()
    mutations = list(compiled_mutations(source))
    chance.shuffle(mutations)
    mutations = mutations[:min(2 * count, 511)] if which == "wrong" else []
    (folder / path.name).write_text(
        ready_to_build(with_mutants(source, mutations), path.suffix == ".java"))
    chosen = ([i + 1 for i in range(len(mutations)) for _ in range(BOARDS_FOR_A_MUTANT)]
              or [0] * count)
    boards = [board_for(chance, mutant) for mutant in chosen]
    names = ["as it is"] + [f"line {line + 1}: {slip or 'left out'}" for line, _, slip in mutations]
    cases = [Case(names[mutant], source, board, trace) for mutant, board, trace
             in zip(chosen, boards, trace_compiled(folder / path.name, folder, boards))]
    if which == "right":
        return cases
    groups = (cases[at:at + BOARDS_FOR_A_MUTANT]
              for at in range(0, len(cases), BOARDS_FOR_A_MUTANT))
    return [case for group in groups for case in first_failure(group)][:count]


def printed_log(trace, moments, layout, chatter, marks):
    shark, empty = marks
    log = []
    for moment, view, r, c in trace.events:
        if moment in moments:
            cells = [(fish if 0 < fish <= 16 else shark if at == 4 * r + c else empty, d)
                     for at, (fish, d, *_) in enumerate(view)]
            log.append(CHATTER[chatter](cells, r, c) + LAYOUTS[layout](cells))
    return "".join(log)


def any_prints(case, which, chance):
    """The moments and style of a log that isn't empty, if the solver got so far."""
    reached = {event.moment for event in case.trace.events}
    possible = [each for each in PRINTED_MOMENTS if reached & set(each)]
    moments = chance.choice(possible or [["entry"]])
    # Columns are told from rows by a right first round, which a wrong solver may not have.
    layouts = [name for name in LAYOUTS if which == "right" or name != "columns as rows"]
    return moments, chance.choice(layouts), chance.choice(list(CHATTER)), chance.choice(MARKS)


def watched_logs(path, cases, build, folder):
    if path.suffix == ".py":
        return [watch(lambda: execute(case.source, case.board), "solver.py", case.board)
                for case in cases]
    logs = []
    for at in range(0, len(cases), 64):
        boards = "".join(case.board for case in cases[at:at + 64])
        command = [build / "tests/judge/watch/watch_boards", folder / path.name]
        reply = subprocess.check_output(command, input=boards, text=True)
        logs += [run["log"] for run in json.loads(reply)["runs"]]
    return logs


def is_printed(moments):
    return lambda board: board.moment in moments


def is_in_watched(log):
    """The last restore of a run may be left unfinished, since nothing goes on from it."""
    grids = {tuple(grid.split()) for grid in re.split(r"line \d+|cut", re.sub(r",\S+", "", log))}
    return lambda board: (board.moment != "back"
                          and tuple(str(fish or ".") for fish in board.grid) in grids)


class Trial:
    def __init__(self, diagnoser):
        self.diagnoser = diagnoser
        self.tallies = {}

    def finding_for(self, board, log, output):
        text = log.encode()
        head = f"1\n{output or 0} {len(text)} {' '.join(board.split())}\n"
        self.diagnoser.stdin.write(head.encode() + text)
        self.diagnoser.stdin.flush()
        return json.loads(self.diagnoser.stdout.readline())["finding"]

    def check(self, key, which, case, log, style):
        """`style` is that of prints, or None for a watcher's log."""
        tally = self.tallies.setdefault(key, dict(runs=0, wrong=0, placed=0, untrue=[], missed=[]))
        tally["runs"] += 1
        # A right answer makes the diagnosis more trusting, so it isn't told one.
        finding = self.finding_for(case.board, log, case.trace.output if which == "wrong" else None)
        note = dict(mutant=case.name, style=str(style), board=case.board, log=log,
                    said=finding and f"{finding['code']} {finding['meals']} at "
                                     f"{finding['log_line']}: {finding['explanation']}")
        if which == "right":
            if finding is not None:  # as it is for an empty log
                tally["untrue"].append(dict(note, why=["the solver is right"]))
            return
        run = run_of(case)
        logged = is_printed(style[0]) if style else is_in_watched(log)
        mutated_line = int(line[1]) if (line := re.match(r"line (\d+)", case.name)) else 0
        if untruths := list(run.untruths(finding, logged, mutated_line)):
            tally["untrue"].append(dict(note, why=untruths))
        if run.shows_fault(logged):
            first = run.first_wrong()
            tally["wrong"] += 1
            if finding and run.has_right_round(finding):
                tally["placed"] += 1
            else:
                tally["missed"].append(dict(note, why=[f"{first.moment} of {first.meals}"]))

    def try_solver(self, path, options, folder):
        chance = random.Random(f"{options.seed} {path.name}")
        count = max(options.runs // STYLES_FOR_A_RUN, options.watched)
        cases = (python_cases(path, options.which, count, chance) if path.suffix == ".py"
                 else compiled_cases(path, options.which, count, chance, folder))
        for case in itertools.islice(itertools.cycle(cases), options.runs):
            style = any_prints(case, options.which, chance)
            self.check(f"{path.name}, prints", options.which, case, printed_log(case.trace, *style),
                       style)
        cases = cases[:options.watched]
        for case, log in zip(cases, watched_logs(path, cases, options.build, folder)):
            self.check(f"{path.name}, watched", options.which, case, log, None)

    def try_lookalikes(self):
        for name, (solver, edit, board, style) in LOOKALIKES.items():
            path = HERE / f"solvers/{solver}.py"
            source = dict(edited(path, HARMLESS))[edit] if edit else path.read_text()
            case = Case(name, source, board, trace_python(source, board))
            log = printed_log(case.trace, *style) if style else watched_logs(path, [case], 0, 0)[0]
            self.check("lookalikes", "right", case, log, style)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("which", choices=["right", "wrong"])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument("--watched", type=int, default=20)
    parser.add_argument("--logs", action="store_true", help="print the log of each failure too")
    parser.add_argument("solvers", nargs="*", type=Path, default=sorted(HERE.glob("solvers/*.*")))
    options = parser.parse_intermixed_args()
    program = options.build / "tests/judge/diagnose/diagnose_many"
    with subprocess.Popen(program, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as diagnoser:
        trial = Trial(diagnoser)
        for path in options.solvers:
            with tempfile.TemporaryDirectory() as folder:
                trial.try_solver(path, options, Path(folder))
        if options.which == "right":
            trial.try_lookalikes()
    for tally in trial.tallies.values():
        for note in tally["untrue"] + tally["missed"]:
            note["log"] = note["log"] if options.logs else None
    print(json.dumps(trial.tallies, indent=1, ensure_ascii=False))


if __name__ == "__main__":
    main()
