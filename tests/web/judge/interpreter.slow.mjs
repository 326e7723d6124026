// How a Python program is run for the playground. This is the page's own code, under Node.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { prepare } from "../../../src/web/judge/interpreter.js";
import { judge } from "../../../src/web/judge/suite.js";
import { root, samples } from "../../support/teenshark.mjs";
import { changed, EXTRAS, lineOf, RIGHT } from "./tab.mjs";

const READS = "sys.stdin.readline()";
const SUITE = samples.slice(0, 2);
const ANSWERS = SUITE.map(({ answer }) => `${answer}\n`);
const AS_FUNCTION = changed(RIGHT, "print(hunt", "main = lambda: print(hunt");

const read = (path) => readFileSync(join(root, path), "utf8");
const { loadPyodide } = await import(join(EXTRAS, "pyodide/pyodide.mjs"));
const modules = {
  "runner.py": read("src/web/judge/runner.py"),
  "watcher.py": read("src/judge/watch/watcher.py"),
};
let threads = 0;
const run = prepare(await loadPyodide(), modules, () => threads++);

/** What the program does on each board, and the files that it was given for that. */
async function judged(source) {
  const { program, cases } = await judge(source, SUITE, { run, progress() {} });
  return { files: program.files, runs: cases.map((each) => each.run) };
}
const firstRun = (source) => run({ source, files: [], input: samples[0].input });

async function assertAccepted(source, files = []) {
  const found = await judged(source);
  const outputs = found.runs.map(({ crashed, error, stdout }) => (crashed ? error : stdout));
  assert.deepEqual({ outputs, files: found.files }, { outputs: ANSWERS, files }, source);
}

test("the board is in a real file on standard input", async () => {
  for (const [before, reads] of [
    ["", "input()"],
    ["", "sys.stdin.buffer.readline()"],
    ["import fileinput; lines = fileinput.input()", "next(lines)"],
    ["lines = open(0)", "next(lines)"],
    ["lines = open('/dev/stdin', 'rb')", "next(lines)"],
    ["import os; lines = os.read(0, os.fstat(0).st_size).splitlines()", "lines.pop(0)"],
    ["import mmap; m = mmap.mmap(0, 0, access=mmap.ACCESS_READ)", "m.readline()"],
    ["import sys; sys.stdin.read(); sys.stdin.seek(0)", "input()"],
    ["import builtins; builtins.line = input; builtins.input = None", "line()"],
  ]) {
    await assertAccepted(`${before}\n${changed(RIGHT, READS, reads)}`);
  }
});

test("no run sees what an earlier one did", async () => {
  for (const before of [
    "assert __name__ == '__main__' and 'rows' not in globals()",
    "import os; assert not os.listdir(); os.mkdir('debug'); os.chdir('debug')",
    "open('../notes', 'x'); open('/tmp/notes', 'x')",
    "import math; assert not hasattr(math, 'seen'); math.seen = 1",
    "import os; assert 'SEEN' not in os.environ; os.environ['SEEN'] = '1'",
    "import os; assert os.open('kept', os.O_CREAT) == 3",
    "import sys; assert sys.getrecursionlimit() == 1000; sys.setrecursionlimit(99)",
  ]) {
    await assertAccepted(`${before}\n${RIGHT}`);
  }
  const appends = changed(RIGHT, "0, 0))", "0, 0), file=open('result', 'a'))");
  await assertAccepted(`${appends}print(open('result').read(), end='')`);
});

test("a missing file gets the board only if that helps", async () => {
  const opens = (path) => `import os, sys; sys.stdin = open(${path})\n${RIGHT}`;
  await assertAccepted(opens("'./input/상어.txt'"), ["./input/상어.txt"]);
  await assertAccepted(opens("'../input.txt'"), ["../input.txt"]);
  await assertAccepted(opens("os.path.dirname(__file__) + '/input.txt'"), ["input.txt"]);
  await assertAccepted(`from pathlib import *; Path('a').open()\n${opens("'b'")}`, ["a", "b"]);
  await assertAccepted(`open('a'); open('a', 'w')\n${RIGHT}`, ["a"]);

  const guarded = "try: sys.stdin = open('input.txt'); sys.stdout = open('output.txt', 'w')";
  await assertAccepted(`import sys\n${guarded}\nexcept OSError: pass\n${RIGHT}`);

  // A wrong program gets further with the file, and is then told of its real fault.
  const wrong = await judged("open('input.txt'); print(0)");
  assert.deepEqual([wrong.files, wrong.runs[0].stdout], [["input.txt"], "0\n"]);
  for (const source of [opens("'/home/me/input.txt'"), "import os; os.listdir('data')"]) {
    const { files, runs } = await judged(source);
    assert.deepEqual(files, []);
    assert.match(runs[0].error.message, /^FileNotFoundError/);
  }
});

test("a program ends as a process does", async () => {
  for (const source of [
    `${RIGHT}exit()\nprint(0)`,
    `${RIGHT}sys.stdout.close()\nsys.exit(0)`,
    `${RIGHT}import os; sys.stdout.flush(); print(0); os._exit(0)`,
    `out = open(1, 'w')\n${changed(RIGHT, "0, 0))", "0, 0), file=out)")}`,
    `${AS_FUNCTION}import atexit; atexit.register(main)`,
    `\ufeff${RIGHT}print('thinking', file=sys.stderr)`,
  ]) {
    await assertAccepted(source);
  }
  const { crashed, error } = firstRun(`${RIGHT}exit(3)`);
  assert.deepEqual([crashed, error.message], [true, "SystemExit: 3"]);
  assert.equal(firstRun("while True: print('fish ' * 99)").exceeded, "output");
});

test("a thread runs when it is started, and its error is its own", async () => {
  const start = "import threading as t; t.stack_size(1 << 26); t.Thread(target=main).start()";
  await assertAccepted(`${AS_FUNCTION}${start}`);
  await assertAccepted(`main = lambda: 1 / 0\n${start}\n${RIGHT}`);
  assert.equal(threads, 2 * SUITE.length);
});

test("recursion goes as deep as the program asks", async () => {
  const deep = "import sys; sys.setrecursionlimit(10**5)\ndef down(n): return n and down(n - 1)";
  await assertAccepted(`${deep}\ndown(50_000)\n${RIGHT}`);
  const { crashed, error } = firstRun(`${deep}\ndown(-1)`);
  assert.ok(crashed);
  assert.match(error.message, /^RecursionError/);
  assert.deepEqual(error.calls, [{ line: 3, name: "<module>" }, { line: 2, name: "down" }]);
});

test("an error names the program's own lines", () => {
  const { error } = firstRun("import json\n\ndef read():\n    return json.loads('[')\n\nread()");
  assert.match(error.message, /^JSONDecodeError/);
  assert.deepEqual(error.calls, [{ line: 6, name: "<module>" }, { line: 4, name: "read" }]);
});

test("what can't be run here is no crash", async () => {
  const swim = lineOf(RIGHT, "def swim");
  for (const [source, unfit, line] of [
    [changed(RIGHT, "def swim(sea, shark):", "def swim(sea, shark)"), "syntax", swim],
    ["if 1:\n\u00a0\u00a0pass", "invisible", 2],
    ["pass\nimport numpy", "module", 2],
    ["import threading\nthreading.Thread(target=lambda: __import__('numpy')).start()", "module", 2],
    ["import subprocess; subprocess.run('true')", "system", 1],
    ["import signal; signal.alarm(9)", "system", 1],
    ["\ufffd = 1", "encoding", 1],
    ["pass\nARROWS = {'\ufffd': 1}", "encoding", 2],
  ]) {
    const found = firstRun(source);
    assert.deepEqual([found.unfit, found.error?.calls.at(-1).line], [unfit, line], source);
  }
  await assertAccepted(`"""\ufffd"""\n# \ufffd\n${RIGHT}`);
});

// It is the last, since it ends the interpreter.
test("a recursion that overflows the browser's stack is no crash", () => {
  const source = "import sys; sys.setrecursionlimit(10**6)\ndef f(n): max(map(f, [n]))\nf(0)";
  const { unfit, crashed } = firstRun(source);
  assert.deepEqual([unfit, crashed], ["broken", undefined]);
});
