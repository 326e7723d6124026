// After a failure, `teenshark judge` looks closer: bugs that no catalogue lists are placed.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { must } from "../../support/command.mjs";
import { binary } from "../../support/teenshark.mjs";
import { c, judge, python3, report } from "../programs.mjs";
import { edited, judgeFile, learner, lineOf, reportOnFile } from "../sources.mjs";

// In each language, fish 9 turns once before it swims, whether it must or not.
const PYTHON_BUG = ["for turn in range(8)", "for turn in range(fish == 9, 9)"];
const C_BUG = ["int to;", "int to;\ndirs[fish] = (dirs[fish] + (fish == 9)) % 8;"];
const TURN_NINE = "if (fish == 9) dirs[9] = (dirs[9] + 1) % 8;";
const JS_BUG = ["if (from < 0) continue;", `if (from < 0) continue;\n${TURN_NINE}`];

function assertFishNine({ verdict, likely_mistakes, finding, pattern }, expected = "wrong_answer") {
  assert.deepEqual([verdict, likely_mistakes], [expected, []]);
  assert.deepEqual([finding.code, finding.fish], ["wrong_swim", 9]);
  assert.deepEqual([pattern.code, pattern.value, pattern.wrong], ["fish", 9, pattern.of_wrong]);
}

test("a watched program gets the step, its line and the pattern, and no advice to print", () => {
  const fromFile = ["rows = [", 'input = open("input.txt").readline\nrows = ['];
  const text = edited("shark.py", PYTHON_BUG, fromFile);
  const swap = "board[r][c], board[nr][nc] = board[nr][nc], [fish, d]";
  const { stdout, prose } = judgeFile("상어.py", text);
  assert.match(prose, /^Wrong answer: .*From watching.*Fish 9 .*a move of fish 9.*failing board/);
  assert.ok(prose.includes(`상어.py line ${lineOf(text, swap)}`), stdout);
  assert.ok(stdout.includes(`  | ${swap}\n`), stdout);
  assert.doesNotMatch(prose, /print/);
});

test("a program that exits with an error is watched all the same", () => {
  const exitsWith3 = ["hunt(board, dirs, 0));", "hunt(board, dirs, 0) + 1); return 3;"];
  const text = edited("shark.c", C_BUG, exitsWith3);
  const report = reportOnFile("a.c", text);
  assertFishNine(report, "runtime_error");
  assert.ok(report.finding.source_line > 0);
});

test("an endless program is watched too", () => {
  const text = edited(
    "shark.py",
    ["range(8)", "range(fish == 15, 9)"], // which shows in the first round of the first board
    ["    best = 0", "    while True:\n        best = 0"],
  );
  const { verdict, finding } = reportOnFile("a.py", text, ["--time-limit=1"]);
  assert.deepEqual([verdict, finding.code, finding.fish], ["time_limit", "wrong_swim", 15]);
});

test("a watched run that goes another way than the judged one is not believed", () => {
  const offset = "#ifdef __OPTIMIZE__\n#define OFFSET 1000\n#else\n#define OFFSET 2000\n#endif\n";
  const text = offset + edited("shark.c", C_BUG, ["prey + best", "prey + best + OFFSET"]);
  const { prose } = judgeFile("a.c", text);
  assert.match(prose, /another result while it was watched/);
  assert.doesNotMatch(prose, /Fish 9/);
});

test("a terminal gets the verdict before the watching starts", () => {
  const { options } = learner("a.c", edited("shark.c", C_BUG));
  const inTerminal = ["-c", "import pty, sys; pty.spawn(sys.argv[1:])", binary, "judge", "a.c"];
  const { stdout } = spawnSync(python3, inTerminal, options);
  const verdictThenProgress = /\rWrong answer: .*\r\n[^\n]*\rWatching it: 16 of 16[^\n]*\r +\r\r\n/;
  assert.match(String(stdout), verdictThenProgress);
});

const linesToAdd = ({ stdout }) => stdout.match(/No known mistake[^]*?\n\n([^]*)/)[1];

test("JavaScript is told that it can't be watched, and with the lines shown it is placed", () => {
  const first = judgeFile("a.js", edited("shark.js", JS_BUG));
  assert.match(first.prose, /can watch the board only in/);
  const swap = "[cells[to], fish];";
  const shape = "const board = [0, 4, 8, 12].map((i) => cells.slice(i, i + 4));";
  const text = edited("shark.js", JS_BUG, [swap, `${swap}\n${shape}\n${linesToAdd(first)}`]);
  assertFishNine(reportOnFile("a.js", text));
});

// A command is never watched. The name of a source among its words shows its language.
const adviceFor = (name) =>
  linesToAdd(judge(["sh", "-c", 'exec "$0" "$1"', ...c("turns_four_times_at_most"), name]));

for (const [name, header, compiler] of [
  ["a.c", "stdio.h", "cc"],
  ["a.cpp", "cstdio", "c++"],
]) {
  test(`the lines to add to ${name} need only <${header}>`, () => {
    const text = `#include <${header}>\nint board[4][4];\nint main() {\n${adviceFor(name)}}`;
    const { options } = learner(name, text);
    must(compiler, ["-Werror", name], options);
    assert.equal(String(spawnSync("./a.out", options).stderr), "0 0 0 0\n".repeat(4));
  });
}

test("the lines to add to Java print a board", () => {
  const start = "class A { public static void main(String[] a) { int[][] board = new int[4][4];";
  const text = `${start}\n${adviceFor("A.java")}} }`;
  const { options } = learner("A.java", text, { env: { LC_ALL: "C.UTF-8" } });
  assert.equal(String(spawnSync("java", ["A.java"], options).stderr), "0 0 0 0\n".repeat(4));
});

const PRINTS = String.raw`for (int i = 0; i < 16; i++)
  printf("%d%c", board[i / 4][i % 4], i % 4 == 3 ? '\n' : ' ');`;
const WITH_PRINTS = ["int best = 0;", `${PRINTS}\nint best = 0;`];

test("a command's boards on stdout are diagnosed", () => {
  const { options } = learner("a.c", edited("shark.c", C_BUG, WITH_PRINTS));
  must("cc", ["a.c"], options);
  assert.equal(report(["./a.out"], [], options).finding.code, "wrong_swim");
  assert.match(judge(["./a.out"], [], options).stdout, /printed to stdout/);
});

test("a right program with debug prints gets no finding", () => {
  const { verdict, finding, pattern } = reportOnFile("a.c", edited("shark.c", WITH_PRINTS));
  assert.deepEqual([verdict, finding, pattern], ["wrong_answer", null, null]);
});

test("a crash's traceback names the learner's file", () => {
  const text = edited("shark.py", ["return fish + best", "return fish + bets"]);
  const { stdout } = judgeFile("내 상어.py", text);
  assert.ok(stdout.includes(`File "내 상어.py", line ${lineOf(text, "bets")}`), stdout);
});

test("the report is in Korean on request", () => {
  const { stdout } = judgeFile("a.c", edited("shark.c", C_BUG), ["--lang", "ko"]);
  assert.match(stdout, /보드 64개 중[^]*9번 물고기[^]*가장 단순한 반례/);
  assert.doesNotMatch(stdout.replace(/^ {2}\| .*/gm, ""), /[a-z]{3}/);
});
