// After a failure, `teenshark judge` looks closer: bugs that no catalogue lists are placed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { edited, judgeFile, lineOf, reportOnFile } from "../sources.mjs";

// In each language, fish 9 turns once before it swims, whether it must or not.
const PYTHON_BUG = ["for turn in range(8)", "for turn in range(fish == 9, 9)"];
const C_BUG = ["int to;", "int to;\ndirs[fish] = (dirs[fish] + (fish == 9)) % 8;"];
const TURN_NINE = "if (fish == 9) dirs[9] = (dirs[9] + 1) % 8;";
const JAVA_BUG = ["if (from == 16) continue;", `if (from == 16) continue;\n${TURN_NINE}`];
const JS_BUG = ["if (from < 0) continue;", `if (from < 0) continue;\n${TURN_NINE}`];

function assertFishNine({ verdict, likely_mistakes, finding }) {
  assert.deepEqual([verdict, likely_mistakes], ["wrong_answer", []]);
  assert.deepEqual([finding.code, finding.fish], ["wrong_swim", 9]);
}

test("a Python program is watched, with no prints, and its line is given", () => {
  const fromFile = ["rows = [", 'input = open("input.txt").readline\nrows = ['];
  const text = edited("shark.py", PYTHON_BUG, fromFile);
  const swap = "board[r][c], board[nr][nc] = board[nr][nc], [fish, d]";
  const result = reportOnFile("상어.py", text);
  assertFishNine(result);
  assert.equal(result.finding.source_line, lineOf(text, swap));

  const { stdout, prose } = judgeFile("상어.py", text);
  assert.match(prose, /^Wrong answer: .*fish 9 .*where the fault showed.* simplest failing board/i);
  assert.ok(prose.includes(`상어.py line ${lineOf(text, swap)}`), stdout);
  assert.ok(stdout.includes(`  | ${swap}\n`), stdout);
});

test("an endless Python program is placed too", () => {
  const text = edited(
    "shark.py",
    ["range(8)", "range(fish == 15, 9)"], // which shows in the first round of the first board
    ["    best = 0", "    while True:\n        best = 0"],
  );
  const { verdict, finding } = reportOnFile("a.py", text, ["--time-limit=1"]);
  assert.deepEqual([verdict, finding.code, finding.fish], ["time_limit", "wrong_swim", 15]);
});

// Each row has where the advised lines go, and how the program's board gets the shape they expect.
for (const [name, program, bug, after, shape] of [
  ["a.c", "shark.c", C_BUG, "swim(board, dirs, shark);", ""],
  ["a.cpp", "shark.c", C_BUG, "swim(board, dirs, shark);", ""],
  [
    "a.java",
    "Main.java",
    JAVA_BUG,
    "cells[to] = fish;\n        }",
    "int[][] board = new int[4][4];\nfor (int i = 0; i < 16; i++) board[i / 4][i % 4] = cells[i];",
  ],
  [
    "a.js",
    "shark.js",
    JS_BUG,
    "[cells[to], fish];\n  }",
    "const board = [0, 4, 8, 12].map((i) => cells.slice(i, i + 4));",
  ],
]) {
  test(`${name} is shown the lines to add, and with them its bug is placed`, () => {
    const header = name === "a.cpp" ? "#include <iostream>\n" : "";
    const { stdout } = judgeFile(name, header + edited(program, bug));
    const [, lines] = stdout.match(/No known mistake[^]*?\n\n([^]*)/);
    const printing = header + edited(program, bug, [after, `${after}\n${shape}\n${lines}`]);
    assertFishNine(reportOnFile(name, printing));
  });
}

const PRINTS = String.raw`for (int i = 0; i < 16; i++)
  printf("%d%c", board[i / 4][i % 4], i % 4 == 3 ? '\n' : ' ');`;
const withPrints = ["int best = 0;", `${PRINTS}\nint best = 0;`];

test("boards on stdout are diagnosed", () => {
  const text = edited("shark.c", C_BUG, withPrints);
  assertFishNine(reportOnFile("a.c", text));
  assert.match(judgeFile("a.c", text).prose, /printed to stdout/);
});

test("a right program with debug prints gets no finding", () => {
  const { verdict, finding, sanitizer } = reportOnFile("a.c", edited("shark.c", withPrints));
  assert.deepEqual([verdict, finding, sanitizer], ["wrong_answer", null, null]);
});

test("a crash's traceback names the learner's file", () => {
  const text = edited("shark.py", ["return fish + best", "return fish + bets"]);
  const { stdout } = judgeFile("내 상어.py", text);
  assert.ok(stdout.includes(`File "내 상어.py", line ${lineOf(text, "bets")}`), stdout);
});

test("the report is in Korean on request", () => {
  const { stdout } = judgeFile("a.c", edited("shark.c", C_BUG, withPrints), ["--lang", "ko"]);
  assert.match(stdout, /보드 64개 중[^]*9번 물고기[^]*가장 단순한 반례/);
  assert.doesNotMatch(stdout.replace(/stdout|stderr/g, ""), /[a-z]{3}/);
});
