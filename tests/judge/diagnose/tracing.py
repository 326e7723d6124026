"""Runs a solver with a probe at each `moment:` comment, for a trace of what it really did."""
import contextlib
import functools
import io
import re
import signal
import subprocess
import sys
from typing import NamedTuple

MAX_EVENTS = 2000
MAX_STEPS = 300_000  # of a compiled solver, whose mutants may loop for ever


class Event(NamedTuple):
    moment: str
    cells: list  # 16 of (fish or a mark, direction from 0), and perhaps whether the fish is eaten
    row: int  # the shark's
    col: int


class Trace(NamedTuple):
    output: object  # None after a crash
    events: list


class Endless(Exception):
    pass


@functools.cache
def compiled(source):
    return compile(source, "solver.py", "exec")


def execute(source, board, probe=None):
    def stop(*_):
        raise Endless

    sys.stdin = io.StringIO(board)
    signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.2 if probe else 5)
    with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.suppress(Exception):
        exec(compiled(source), {"probe": probe})
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return int(out.getvalue()) if out.getvalue() else None


def trace_python(source, board):
    events = []

    def probe(*event):
        if len(events) == MAX_EVENTS:
            raise Endless
        events.append(Event(*event))

    view = re.search(r"# view: (.*)", source)[1]
    probed = re.sub(r"# moment: (\w+)", rf"probe('\1', {view}, sr, sc)", source)
    return Trace(execute(probed, board, probe), events)


CPP_HELPERS = f"""
#include <cstdio>
#include <cstdlib>
int chosen, steps; bool mutant(int i) {{ if (++steps > {MAX_STEPS}) exit(3); return i == chosen; }}
#line 1
"""
JAVA_HELPERS = f"""static int chosen, steps; static boolean mutant(int i) {{
    if (++steps > {MAX_STEPS}) throw new IllegalStateException(); return i == chosen; }}"""
JAVA_DRIVER = """
class Driver {
    public static void main(String[] boards) {
        for (String board : boards) {
            System.setIn(new java.io.ByteArrayInputStream(board.getBytes()));
            try { NAME.main(null); } catch (Throwable crash) { System.out.println("crashed"); }
            System.out.println("end");
        }
    }
}
"""


def ready_to_build(source, is_java):
    """Adds `mutant`, and the choice of one. Each line keeps its number."""
    direction = re.search(r"// view: .*; (.*)", source)[1]
    source = source.replace("// choose the mutant", (
        "chosen = steps = 0; "
        f"for (int R = 3, C = 1; C < 4; C++) chosen = 8 * chosen + ({direction});"))
    if is_java:
        helpers = " ".join(JAVA_HELPERS.split())
        return re.sub(r"public class \w+ \{", lambda head: head[0] + helpers, source)
    return CPP_HELPERS + source


def with_probes(source, is_java):
    fish, direction = re.search(r"// view: (.*); (.*)", source).groups()
    say = "System.out.printf" if is_java else "printf"
    cell = (f'System.out.print(" " + ({fish}) + " " + ({direction}))' if is_java
            else f'printf(" %d %d", {fish}, {direction})')
    return re.sub(r"// moment: (\w+)", lambda m: (
        f'steps += {MAX_STEPS // MAX_EVENTS}; {say}("{m[1]} %d %d", sr, sc); '
        f'for (int R = 0; R < 4; R++) for (int C = 0; C < 4; C++) {cell}; {say}("\\n");'), source)


def parse_trace(text):
    events = []
    for words in (line.split() for line in text.splitlines()):
        if len(words) == 35:
            numbers = [int(word) for word in words[1:]]
            events.append(Event(words[0], list(zip(numbers[2::2], numbers[3::2])), *numbers[:2]))
    answer = re.search(r"^-?\d+$", text, re.MULTILINE)
    return Trace(answer and int(answer[0]), events)


def trace_compiled(path, folder, boards):
    """A trace for each board. One is None if C++ did something undefined, and so anything."""
    is_java = path.suffix == ".java"
    probed = folder / "traced" / path.name
    probed.parent.mkdir(exist_ok=True)
    driver = JAVA_DRIVER.replace("NAME", path.stem) if is_java else ""
    probed.write_text(with_probes(path.read_text(), is_java) + driver)
    if is_java:
        quick = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
        subprocess.run(["javac", *(f"-J{flag}" for flag in quick), probed], check=True)
        text = subprocess.check_output(["java", *quick, "-cp", probed.parent, "Driver", *boards])
        return [parse_trace(part) for part in text.decode().split("end\n")[:-1]]
    program = probed.with_suffix("")
    subprocess.run(["c++", "-D_GLIBCXX_ASSERTIONS", "-fsanitize=bounds,integer-divide-by-zero",
                    "-fsanitize-undefined-trap-on-error", "-o", program, probed], check=True)
    runs = (subprocess.run(program, input=board, capture_output=True, text=True)
            for board in boards)
    return [parse_trace(run.stdout) if run.returncode >= 0 else None for run in runs]
