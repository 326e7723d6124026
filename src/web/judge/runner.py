"""Runs a visitor's program under Pyodide, as an online judge would run it in a process.

worker.js calls `run`, collects what is written to descriptors 1 and 2, and then puts back the
interpreter's memory as it was. So nothing here undoes what a program has done, except to files.
"""
import ast
import atexit
import collections
import contextlib
import errno
import gc
import itertools
import json
import os
import shutil
import signal
import sys
import threading
import time
import traceback
import types
from collections.abc import Callable
from typing import Any, NoReturn

import watcher

# No such file exists, so no traceback or warning that the program prints can quote its source.
FILENAME = "main.py"
# All that a run may keep. The folder lies deep enough for a path such as ../../input.txt.
ROOT = "/tmp"
FOLDER = f"{ROOT}/home/work/program"
BOARD_PATH = f"{ROOT}/.board"
STREAM_PATHS = (BOARD_PATH, "/dev/stdout", "/dev/stderr")
SHOWN_CALLS = 8
UNDECODED = "\ufffd"

# The fields of `Run` in trial.js that only Python knows.
outcome: dict[str, Any] = {}
# Freeing the traceback of a deep recursion would overflow the browser's stack.
never_freed: list[BaseException] = []


class OutOfTime(BaseException):
    """Ends a watched run, whose log would be lost if the worker were ended instead."""


def describe(error: BaseException) -> dict[str, Any]:
    """The error's message, and the program's own lines that led to it, outermost first."""
    places = (
        (line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == FILENAME
    )
    latest = collections.deque((place for place, _ in itertools.groupby(places)), SHOWN_CALLS)
    calls = [{"line": line, "name": name} for line, name in latest]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        calls = [{"line": error.lineno or 1, "name": "<module>"}]
        message = error.msg
    name = type(error).__name__
    return {"message": f"{name}: {message[:500]}" if message else name, "calls": calls}


def why_unfit(error: BaseException) -> str | None:
    """Why an error is no ground for a verdict, if it isn't."""
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        if UNDECODED in error.msg:
            return "encoding"
        return "invisible" if "non-printable character" in error.msg else "syntax"
    if isinstance(error, ModuleNotFoundError):
        return "module"
    lacks_call = isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP)
    lacks_name = isinstance(error, AttributeError) and (error.obj is os or error.obj is signal)
    return "system" if lacks_call or lacks_name else None


def note_cause(error: BaseException) -> None:
    """Notes what an error that ends any thread says about running the program here."""
    never_freed.append(error)
    if unfit := why_unfit(error):
        outcome.update(unfit=unfit, error=describe(error))
    if isinstance(error, FileNotFoundError) and error.filename:
        path = os.fsdecode(error.filename)
        if os.path.abspath(path).startswith(f"{ROOT}/"):
            outcome["missing"] = path.removeprefix(f"{FOLDER}/")


def compiled(source: str) -> types.CodeType:
    """Refuses a string that wasn't decoded. In a comment or a docstring that does no harm."""
    source = source.removeprefix("\ufeff")
    if UNDECODED in source:
        nodes = list(ast.walk(ast.parse(source, FILENAME)))
        unused = {node.value for node in nodes if isinstance(node, ast.Expr)}
        for node in nodes:
            is_damaged = isinstance(node, ast.Constant) and UNDECODED in str(node.value)
            if is_damaged and node not in unused:
                place = (FILENAME, getattr(node, "lineno"), 1, "")
                raise SyntaxError(f"invalid character '{UNDECODED}' in a string", place)
    code: types.CodeType = compile(source, FILENAME, "exec")
    return code


def execute(source: str, namespace: dict[str, Any]) -> None:
    try:
        exec(compiled(source), namespace)
    except BaseException as error:
        note_cause(error)
        outcome.setdefault("error", describe(error))
        if isinstance(error, SystemExit):
            outcome.setdefault("crashed", error.code not in (None, 0))
        elif isinstance(error, OutOfTime):
            outcome["exceeded"] = "time"
        elif isinstance(error, MemoryError):
            outcome["exceeded"] = "memory"
        else:
            outcome.setdefault("crashed", True)


def write_file(path: str, text: str) -> None:
    os.makedirs(os.path.dirname(os.path.abspath(path)), exist_ok=True)
    with open(path, "w") as file:
        file.write(text)


def start_process(board: str, files: list[str]) -> dict[str, Any]:
    """Makes an empty folder and descriptors 0 to 2, and gives a namespace to run a program in."""
    os.chdir("/")
    shutil.rmtree(ROOT)
    os.makedirs(FOLDER)
    os.chdir(FOLDER)
    for path in (BOARD_PATH, *files):
        write_file(path, board)
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        descriptor = os.open(STREAM_PATHS[number], os.O_WRONLY if number else os.O_RDONLY)
        if descriptor != number:
            os.dup2(descriptor, number)
            os.close(descriptor)
        stream = open(number, "w" if number else "r", encoding="utf-8", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = f"{FOLDER}/{FILENAME}"
    sys.argv = [main.__file__]
    sys.path.insert(0, FOLDER)
    return vars(main)


def end_process(namespace: dict[str, Any]) -> None:
    """Writes out what Python writes as it exits, such as a file that the program left open."""
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        with contextlib.suppress(Exception):  # closed, replaced, or over the limit
            stream.flush()
    namespace.clear()
    gc.collect()


def limit_time(seconds: float) -> None:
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


def run(job_json: str) -> str:
    """Takes a `Job` of python.js, and returns the outcome."""
    job = json.loads(job_json)
    source, board = job["source"], job["input"]
    namespace = start_process(board, job["files"])
    if "seconds" in job:
        limit_time(job["seconds"])
        outcome["log"] = watcher.watch(lambda: execute(source, namespace), FILENAME, board)
    else:
        execute(source, namespace)
    end_process(namespace)
    return json.dumps(outcome)


def exit_at_once(status: int) -> NoReturn:
    """Stands for os._exit, after which nothing is written, not even what is buffered."""
    outcome.setdefault("crashed", status != 0)
    for number in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), number)
    raise SystemExit(status)


def stand_in_for_the_system(report_thread: Callable[[], object]) -> None:
    def run_in_place(thread: threading.Thread) -> None:
        """Pyodide has no threads. This is one order in which real ones could run, unless the
        thread waits for another. An exit or an error ends only its own thread."""
        report_thread()
        try:
            thread.run()
        except SystemExit:
            pass
        except Exception as error:
            note_cause(error)
            traceback.print_exc()

    os.remove("/dev/stdin")
    os.symlink(BOARD_PATH, "/dev/stdin")
    vars(os)["_exit"] = exit_at_once
    vars(threading)["stack_size"] = lambda size=0: 0
    setattr(threading.Thread, "start", run_in_place)
    setattr(threading.Thread, "join", lambda thread, timeout=None: None)
    atexit._clear()
    gc.freeze()  # so that the collection after each run has little to look through
