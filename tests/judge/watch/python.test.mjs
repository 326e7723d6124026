import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../../support/command.mjs";
import { casePath, root, run, samples } from "../../support/teenshark.mjs";
import { asOnWindows, edited } from "../sources.mjs";
import { assertFollowed, boardsIn, watchFile } from "./watching.mjs";

const folder = scratchFolder();
const solver = (name) =>
  readFileSync(join(root, `tests/judge/diagnose/solvers/${name}.py`), "utf8");

/** Watches a program on sample 1. */
function watch(source) {
  const [program, log] = [join(folder, "상어 1.py"), join(folder, "log")];
  writeFileSync(program, source);
  const watcher = ["-B", join(root, "src/judge/watch/watcher.py"), program, log];
  const result = spawnSync("python3", watcher, { input: samples[0].input, encoding: "utf8" });
  const diagnosis = run(["diagnose", "--json", casePath("samples/sample-1.in"), log]);
  return { ...result, ...JSON.parse(diagnosis.stdout), log: readFileSync(log, "utf8") };
}

// Sample 1 after the statement's first round, without the directions.
const ROUND_1 = ". 2 9 10\n6 12 1 14\n16 5 15 13\n3 4 11 8\n";
const numbersIn = (log) => log.replace(/,\d/g, "").replace(/^7 /gm, ". ");

for (const name of ["pairs", "table", "objects", "undo", "places"]) {
  test(`the board and its directions are found in ${name}.py, whose output is left alone`, () => {
    const { stdout, status, log, finding } = watch(solver(name));
    assert.deepEqual([stdout, status, finding], ["33\n", 0, null]);
    assert.ok(numbersIn(log).includes(ROUND_1));
    assert.match(log, /^6,1 12,2 1,8 14,7$/m);
  });
}

const READ = "n = list(map(int, open(0).read().split()))\n";
for (const [shape, make, at] of [
  ["a bordered grid", "[[0] * 6] + [[0, *n[r * 8:r * 8 + 8:2], 0] for r in range(4)] + [[0] * 6]",
    (r, c) => `[${r + 1}][${c + 1}]`],
  ["a flat list, from fish 0", "[fish - 1 for fish in n[::2]]", (r, c) => `[${4 * r + c}]`],
  ["a dictionary by cell", "{divmod(i, 4): {'n': n[2 * i]} for i in range(16)}",
    (r, c) => `[${r}, ${c}]`],
  ["rows of eight", "[n[r * 8:r * 8 + 8] for r in range(4)]", (r, c) => `[${r}][${2 * c}]`],
]) {
  test(`the board is found in ${shape}`, () => {
    const [from, to] = [`sea${at(1, 1)}`, `sea${at(0, 2)}`];
    const { log } = watch(`${READ}sea = ${make}\nn.clear()\n${from}, ${to} = ${to}, ${from}\n`);
    assert.ok(numbersIn(log).endsWith("line 4\n. 2 1 9\n3 15 14 10\n6 13 4 11\n16 8 5 12\n"), log);
  });
}

test("a wrong grid follows the line that made the move", () => {
  const source = solver("pairs").replace("(d + 1) % 8", "(d + 3) % 8");
  const { finding, log } = watch(source);
  assert.deepEqual([finding.code, finding.fish], ["wrong_swim", 2]);
  const line = Number(log.split("\n")[finding.log_line - 2].replace("line ", ""));
  assert.match(source.split("\n")[line - 1], /grid\[r\]\[c\], grid\[nr\]\[nc\] = /);
});

for (const [slip, name, right, wrong] of [
  ["one list for every row", "table", "[[0] * 4 for _ in range(4)]", "[[0] * 4] * 4"],
  ["an index that isn't doubled", "pairs", "data[2 * j], data[2 * j + 1]", "data[j], data[j + 1]"],
]) {
  test(`${slip} is a wrong start`, () => {
    assert.equal(watch(solver(name).replace(right, wrong)).finding.code, "wrong_start");
  });
}

test("a crash and an exit keep their status, and the log", () => {
  const crash = watch(solver("pairs").replace("print(best)", "print(best // 0)"));
  assert.deepEqual([crash.status, crash.grids > 0], [1, true]);
  assert.match(crash.stderr, /ZeroDivisionError/);
  assert.equal(watch(`${solver("pairs")}raise SystemExit(3)\n`).status, 3);
});

test("an endless program is ended, even if it catches everything", () => {
  const loop = "while True:\n  try: swim(grid, 0, 0)\n  except BaseException: pass\n";
  const { status, log } = watch(solver("pairs").replace("search(grid, 0, 0, 0)\n", loop));
  assert.equal(status, 1);
  assert.ok(log.length > 0 && log.length < 1 << 20);
});

test("standard input is still a file, and a module beside the program is found", () => {
  writeFileSync(join(folder, "beside.py"), "WORD = 'found'\n");
  const start = "import beside, os\nprint(beside.WORD, os.fstat(0).st_size, os.lseek(0, 0, 1))\n";
  const { stdout } = watch(start + solver("pairs"));
  assert.equal(stdout, `found ${samples[0].input.length} 0\n33\n`);
});

test("a coding line is followed", () => {
  const start = asOnWindows("# coding: cp949\nprint(ord('↑'))\n");
  const { stdout } = watch(Buffer.concat([start, Buffer.from(solver("pairs"))]));
  assert.equal(stdout, "8593\n33\n");
});

test("every swim is logged, and no half-filled copy", () => {
  const source = edited("shark.py");
  const [{ log, output }] = watchFile("a.py", source).runs;
  assert.equal(output, 33);
  assertFollowed(log);

  const fill = "copy = [[0] * 4 for _ in range(4)]\nfor i in range(16):\n" +
    "  copy[i // 4][i % 4] = sea[i // 4][i % 4]\n";
  const filled = watch(`${READ}sea = [n[r * 8:r * 8 + 8:2] for r in range(4)]\nn.clear()\n${fill}`);
  assert.deepEqual(boardsIn(filled.log).map(({ cells }) => cells.includes(".")), [false]);
});

test("a grid that is kept by columns is logged by rows", () => {
  const make = "sea = [n[2 * c::8] for c in range(4)]\nn.clear()\n";
  const { log } = watch(`${READ}${make}sea[1][1], sea[2][0] = sea[2][0], sea[1][1]\n`);
  assert.ok(numbersIn(log).endsWith("line 4\n. 2 1 9\n3 15 14 10\n6 13 4 11\n16 8 5 12\n"), log);
});

test("a later board is watched only briefly", () => {
  const boards = [samples[2].input, samples[2].input];
  const [first, second] = watchFile("a.py", solver("undo"), { boards }).runs;
  assert.deepEqual([first.output, first.stopped, second.stopped], [76, false, true]);
  assert.equal(boardsIn(second.log).length, 150);
  assert.ok(second.log.endsWith("\ncut\n"));
});
