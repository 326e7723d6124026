"""Runs a visitor's program under Pyodide, as `teenshark judge` would run it in a process.

One interpreter serves every board, so this file stands in for a process's start and end.
worker.js calls `run` and `watch`, and collects what is written to descriptors 1 and 2.
"""
import atexit
import builtins
import contextlib
import functools
import gc
import io
import itertools
import json
import os
import shutil
import sys
import threading
import time
import traceback
import types
from collections.abc import Iterator
from typing import Any, NoReturn

import watcher

# No such file exists, so no traceback or warning that the program prints can quote its source.
FILENAME = "main.py"
FOLDER = "/tmp/program"
BOARD_PATH = "/tmp/board"
STREAM_PATHS = (BOARD_PATH, "/dev/stdout", "/dev/stderr")
# A game is 16 rounds deep. Freeing a far deeper traceback would overflow the browser's stack.
DEEPEST_RECURSION = 2000
real_open = io.open
set_recursion_limit = sys.setrecursionlimit

# The fields of `Run` in python.js that only Python knows.
Outcome = dict[str, Any]


class OutOfTime(BaseException):
    """Ends a watched run, whose log would be lost if the worker were ended instead."""


def exit_at_once(status: int) -> NoReturn:
    raise SystemExit(status)


def run_in_place(thread: threading.Thread) -> None:
    """An exit or an error ends only its own thread."""
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception:
        traceback.print_exc()


def describe(error: BaseException) -> Outcome:
    """The error's message, and the program's own lines that led to it, outermost first."""
    places = (
        (line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == FILENAME
    )
    calls = [{"line": line, "name": name} for (line, name), _ in itertools.groupby(places)]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        calls = [{"line": error.lineno or 1, "name": "<module>"}]
        message = error.msg
    name = type(error).__name__
    return {"message": f"{name}: {message[:500]}" if message else name, "calls": calls[-8:]}


def open_or_board(outcome: Outcome, file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
    """Opens a file. One that is missing, and would be near the program, holds the board."""
    if "r" in mode and not isinstance(file, int) and not os.path.exists(file):
        path = os.fsdecode(file)
        if not os.path.isabs(path) or path.startswith(FOLDER):
            outcome["opened"] = path.removeprefix(f"{FOLDER}/")
            file = BOARD_PATH
    return real_open(file, mode, *args, **options)


def open_streams(board: str) -> None:
    """Makes descriptors 0 to 2 anew, since the last run may have closed them."""
    with real_open(BOARD_PATH, "w") as file:
        file.write(board)
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        descriptor = os.open(STREAM_PATHS[number], os.O_WRONLY if number else os.O_RDONLY)
        if descriptor != number:
            os.dup2(descriptor, number)
            os.close(descriptor)
        stream = real_open(number, "w" if number else "r", encoding="utf-8", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


@contextlib.contextmanager
def fresh_process(board: str, outcome: Outcome) -> Iterator[dict[str, Any]]:
    """Gives a namespace to run a program in, and afterwards undoes what programs often change."""
    open_streams(board)
    saved = [(vars(module), vars(module).copy()) for module in (builtins, io, sys)]
    recursion_limit = sys.getrecursionlimit()
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = f"{FOLDER}/{FILENAME}"
    sys.argv = [main.__file__]
    sys.path = [FOLDER, *sys.path]
    sys.modules.pop("fileinput", None)  # it remembers the last run's input
    for module in (builtins, io):
        vars(module)["open"] = functools.partial(open_or_board, outcome)
    os.mkdir(FOLDER)
    with contextlib.chdir(FOLDER):
        try:
            yield vars(main)
        finally:
            set_recursion_limit(recursion_limit)
            atexit._run_exitfuncs()
            for stream in (sys.stdout, sys.__stdout__, sys.stderr):
                with contextlib.suppress(Exception):  # closed, replaced, or over the limit
                    stream.flush()
            for names, before in saved:
                names.update(before)
                for added in names.keys() - before.keys():
                    del names[added]
            # A file that the program left open must close now, and not under the next run.
            vars(main).clear()
            gc.collect()
    shutil.rmtree(FOLDER)


@functools.lru_cache(maxsize=1)
def compiled(source: str) -> types.CodeType:
    code: types.CodeType = compile(source.removeprefix("\ufeff"), FILENAME, "exec")
    return code


def execute(source: str, namespace: dict[str, Any], outcome: Outcome) -> None:
    try:
        exec(compiled(source), namespace)
    except SystemExit as error:
        outcome.update(crashed=error.code not in (None, 0), error=describe(error))
    except OutOfTime as error:
        outcome.update(exceeded="time", error=describe(error))
    except MemoryError as error:
        outcome.update(exceeded="memory", error=describe(error))
    except BaseException as error:
        outcome.update(crashed=True, error=describe(error))
        if isinstance(error, SyntaxError) and error.filename == FILENAME:
            outcome["unfit"] = "syntax"
        elif isinstance(error, ModuleNotFoundError):
            outcome["unfit"] = "module"


@contextlib.contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raises OutOfTime in the program's loops and calls once the time is up."""
    deadline = time.monotonic() + seconds

    def check(code: types.CodeType, *_: int) -> None:
        if code.co_filename == FILENAME and time.monotonic() > deadline:
            raise OutOfTime

    monitoring = vars(sys)["monitoring"]  # newer than the Python that lints this file
    tool, events = monitoring.PROFILER_ID, monitoring.events
    monitoring.use_tool_id(tool, "time limit")
    for event in (events.JUMP, events.PY_START):
        monitoring.register_callback(tool, event, check)
    monitoring.set_events(tool, events.JUMP | events.PY_START)
    try:
        yield
    finally:
        monitoring.free_tool_id(tool)


def run(source: str, board: str) -> str:
    outcome: Outcome = {}
    with fresh_process(board, outcome) as namespace:
        execute(source, namespace, outcome)
    return json.dumps(outcome)


def watch(source: str, board: str, seconds: float) -> str:
    outcome: Outcome = {}
    with fresh_process(board, outcome) as namespace, time_limit(seconds):
        outcome["log"] = watcher.watch(lambda: execute(source, namespace, outcome), FILENAME, board)
    return json.dumps(outcome)


def stand_in_for_the_system() -> None:
    os.remove("/dev/stdin")
    os.symlink(BOARD_PATH, "/dev/stdin")
    vars(os)["_exit"] = exit_at_once
    vars(sys)["setrecursionlimit"] = lambda n: set_recursion_limit(min(n, DEEPEST_RECURSION))
    # Pyodide has no threads. Programs start one only for its larger stack, so run it in place.
    vars(threading)["stack_size"] = lambda size=0: 0
    setattr(threading.Thread, "start", run_in_place)
    setattr(threading.Thread, "join", lambda thread, timeout=None: None)
    atexit._clear()
    gc.freeze()  # so that the collection after each run has little to look through


stand_in_for_the_system()
