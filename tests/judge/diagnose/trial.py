"""Runs the solvers, right or with a planted bug, and checks the finding for each run's log.

    trial.py DIAGNOSE_MANY right|wrong prints|watcher BOARDS
    trial.py DIAGNOSE_MANY lookalikes

Prints JSON: the runs and the misses of each solver or bug. What the finding should be comes from
running the same solver without the bug, and noting where the two first differ.
"""
import contextlib
import functools
import io
import json
import random
import re
import subprocess
import sys
from pathlib import Path

from edits import BUGS, HARMLESS
from layouts import CHATTER, LAYOUTS, MARKS
from lookalikes import LOOKALIKES

HERE = Path(__file__).parent
sys.path.append(str(HERE / "../../../src/judge/watch"))
from watcher import watch  # noqa: E402

SOLVERS = {path.stem: path.read_text() for path in sorted(HERE.glob("solvers/*.py"))}
MOMENTS = ["entry", "meal", "swap", "fish", "swum", "exit"]
MAX_PROBES = 2000


def edited(solver, old, new):
    assert old in SOLVERS[solver], (solver, old)
    return SOLVERS[solver].replace(old, new)


@functools.cache
def with_probes(source, moments):
    view = re.search(r"# view: (.*)", source)[1]
    return re.sub(f"# moment: ({'|'.join(moments)})", rf"probe('\1', {view}, sr, sc)", source)


@functools.cache
def compiled(source):
    return compile(source, "solver.py", "exec")


def execute(source, board, probe=None):
    """Returns the answer, or None after a crash."""
    sys.stdin = io.StringIO(board)
    with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.suppress(Exception):
        exec(compiled(source), {"probe": probe})
    return int(out.getvalue()) if out.getvalue() else None


def events_of(source, board, moments):
    events = []

    def probe(*event):
        events.append(event)
        assert len(events) < MAX_PROBES
    return execute(with_probes(source, tuple(moments)), board, probe), events


def any_style(chance):
    return chance.choice(list(LAYOUTS)), chance.choice(list(CHATTER)), chance.choice(MARKS)


def printed_log(source, board, moments, layout, chatter, marks):
    shark, empty = marks
    log = []
    for _, view, r, c in events_of(source, board, moments)[1]:
        cells = [(fish if fish > 0 else shark if at == 4 * r + c else empty, d)
                 for at, (fish, d, *_) in enumerate(view)]
        log.append(CHATTER[chatter](cells, r, c) + LAYOUTS[layout](cells))
    return "".join(log), f"{layout}; {chatter}; {'+'.join(moments)}"


def watched_log(source, board):
    return watch(lambda: execute(source, board), "solver.py", board), "watcher"


def steps_of(source, board):
    """Each step of the search as (meals, shark, living fish, the fish that has just swum)."""
    output, events = events_of(source, board, ["entry", "meal", "fish", "swum"])
    steps, ends, meals, waiting = [], [], [], []
    for moment, view, r, c in events:
        living = {fish: (at, d) for at, (fish, d, *eaten) in enumerate(view)
                  if fish > 0 and not any(eaten)}
        if moment == "entry":
            before = next((line for line, end in reversed(ends) if end == living), [])
            meals, waiting = before + [view[4 * r + c][0]], sorted(living)
            continue
        if moment == "swum":
            ends.append((meals, living))
        swimmers = [fish for fish in waiting if fish in living] if moment == "fish" else []
        steps.append((meals, (r, c), living, swimmers[0] if swimmers else None))
        waiting = swimmers[1:] if swimmers else waiting
    return output, steps


def is_expected(finding, code, right, wrong):
    """Whether the finding has the kind of the bug, and the round in which that first showed."""
    (answer, right_steps), (_, wrong_steps) = right, wrong
    if finding is None or finding["code"] != code:
        return False
    meals = finding["meals"]
    right_lines, wrong_lines = ([step[0] for step in steps] for steps in (right_steps, wrong_steps))
    if code == "wrong_start":
        return meals == []
    if code == "wrong_score":
        return meals in right_lines and sum(meals) == answer
    if code == "missed_move":
        is_best = any(line[:len(meals)] == meals and sum(line) == answer for line in right_lines)
        return is_best and meals not in wrong_lines and meals[:-1] in wrong_lines
    if code == "illegal_move":
        return meals == next((line for line in wrong_lines if line not in right_lines), None)
    # A wrong direction shows at once in some logs, and in others only when its fish swims.
    rounds = [first_difference(right_steps, wrong_steps, view)[0] for view in (facing, placed)]
    if code == "bad_restore":  # a board that wasn't restored doesn't show which meal was meant
        return meals[:-1] in [line and line[:-1] for line in rounds]
    return meals in rounds


def facing(step):
    return step[1:3]


def placed(step):
    return step[1], {fish: at for fish, (at, _) in step[2].items()}


def swum(step):
    """With the direction of the fish that has just swum, but not of one that it pushed."""
    return placed(step), step[2].get(step[3])


def first_difference(right_steps, wrong_steps, view=facing):
    pairs = zip(right_steps, wrong_steps)
    return next((right for right, wrong in pairs if view(right) != view(wrong)), [None] * 4)


def boards(seed):
    chance = random.Random(seed)
    while True:
        cells = [[fish, chance.randint(1, 8)] for fish in chance.sample(range(1, 17), 16)]
        cells[0][1] = chance.randint(5, 7)  # or the game ends at once
        yield "".join(f"{fish} {d}" + " \n"[at % 4 == 3] for at, (fish, d) in enumerate(cells))


def right_runs(how, count):
    chance = random.Random(1)
    for solver, plain in SOLVERS.items():
        sources = [plain] + [edited(solver, old, new) for names, old, new in HARMLESS.values()
                             if solver in names.split()]
        offered = [moment for moment in MOMENTS if f"# moment: {moment}" in plain]
        for _, board in zip(range(int(count)), boards(1)):
            source = chance.choice(sources)
            moments = chance.sample(offered, chance.choice([1, 1, 2, 3]))
            log, style = (watched_log(source, board) if how == "watcher"
                          else printed_log(source, board, moments, *any_style(chance)))
            # A right answer makes the diagnosis more trusting, so it isn't told the answer.
            yield dict(name=solver, style=style, board=board, output=None, log=log,
                       check=lambda found: found is None)


def lookalike_runs():
    for name, (solver, edit, board, prints) in LOOKALIKES.items():
        source = edited(solver, *HARMLESS[edit][1:]) if edit else SOLVERS[solver]
        log, style = printed_log(source, board, *prints) if prints else watched_log(source, board)
        yield dict(name=name, style=style, board=board, output=None, log=log,
                   check=lambda found: found is None)


def wrong_run(code, solver, source, candidates, how, chance):
    """On the next board that the bug gets wrong, as the judge would choose."""
    board = next(board for board in candidates
                 if execute(SOLVERS[solver], board) != events_of(source, board, ["meal"])[0])
    right, wrong = steps_of(SOLVERS[solver], board), steps_of(source, board)
    moments = [["swum"], ["swum"], ["meal", "swum"], ["meal", "fish"]]
    if solver != "undo":  # whose meals change nothing that it prints
        moments.append(["meal"])
    log, style = (watched_log(source, board) if how == "watcher"
                  else printed_log(source, board, chance.choice(moments), *any_style(chance)))
    return dict(style=f"{solver}; {style}", board=board, output=wrong[0], log=log,
                fish=first_difference(right[1], wrong[1], swum)[3],
                check=lambda found, facts=(code, right, wrong): is_expected(found, *facts))


def wrong_runs(how, count):
    for code, bugs in BUGS.items():
        for name, (solvers, old, new) in bugs.items():
            chance, candidates = random.Random(name), boards(name)
            for _ in range(int(count)):
                solver = chance.choice(solvers.split())
                run = wrong_run(code, solver, edited(solver, old, new), candidates, how, chance)
                yield dict(run, name=f"{code}: {name}")


def main(program, which, *arguments):
    runs = {"right": right_runs, "wrong": wrong_runs, "lookalikes": lookalike_runs}[which]
    summary = {}
    with subprocess.Popen(program, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as diagnoser:
        for run in runs(*arguments):
            log = run["log"].encode()
            head = f"1\n{run['output'] or 0} {len(log)} {' '.join(run['board'].split())}\n"
            diagnoser.stdin.write(head.encode() + log)
            diagnoser.stdin.flush()
            found = json.loads(diagnoser.stdout.readline())["finding"]
            tally = summary.setdefault(run["name"], dict(runs=0, named=0, misnamed=0, misses=[]))
            tally["runs"] += 1
            if not run["check"](found):
                got = found and f"{found['code']} {found['meals']} at line {found['log_line']}"
                tally["misses"].append(dict(got=got, style=run["style"], board=run["board"]))
            elif found and found["fish"] and run["fish"]:
                tally["named" if found["fish"] == run["fish"] else "misnamed"] += 1
    return summary


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:]), indent=1, ensure_ascii=False))
