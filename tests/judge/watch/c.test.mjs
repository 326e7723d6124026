// The probe for C, and the recogniser. cpp.slow.mjs has C++ and clang.
import assert from "node:assert/strict";
import { test } from "node:test";
import { samples } from "../../support/teenshark.mjs";
import { cWith, edited, lineOf } from "../sources.mjs";
import { assertFollowed, boardsIn, program, swimsOf, watchFile } from "./watching.mjs";

const isProbed = process.platform === "linux" && process.arch === "x64";
const probed = (name, body) => test(name, { skip: !isProbed }, body);
const boards = samples.map(({ input }) => input);

for (const [how, text] of [
  ["copies for each call", edited("shark.c")],
  ["a global grid that is restored", program("restore.c")],
]) {
  probed(`every swim is logged for ${how}, on each sample`, () => {
    const { obstacle, runs } = watchFile("상어 1.c", text, { boards });
    assert.equal(obstacle, "");
    assert.deepEqual(runs.map(({ output }) => output), [33, 43, 76, 39]);
    runs.forEach(({ log }, index) => assertFollowed(log, boards[index]));
  });
}

probed("each board comes after the line that made it", () => {
  const text = edited("shark.c");
  const logged = boardsIn(watchFile("a.c", text).runs[0].log);
  const swims = new Set(swimsOf(boards[0]));
  const lines = logged.filter(({ cells }) => swims.has(cells)).map(({ line }) => line);
  const lineAt = (part) => lineOf(text, part);
  assert.equal(logged[1].line, lineAt("board[shark / 4][shark % 4] = 0"));
  assert.deepEqual(lines.slice(0, 15), Array(15).fill(lineAt("board[to / 4][to % 4] = fish")));
});

probed("a crash leaves the log so far", () => {
  const text = edited("shark.c", ["int best = 0;", "int best = *(volatile int *)0;"]);
  const [{ log, output, stopped }] = watchFile("a.c", text).runs;
  assert.deepEqual([output, stopped], [null, false]);
  assert.equal(boardsIn(log).at(-1).cells, swimsOf(boards[0])[14]);
});

for (const [what, loop] of [
  ["swims", "for (;;) swim(board, dirs, shark);"],
  ["does nothing", "for (;;) {}"],
]) {
  probed(`an endless loop that ${what} is ended, and its log is cut`, () => {
    const text = edited("shark.c", ["int best = 0;", `${loop} int best = 0;`]);
    const { runs } = watchFile("a.c", text, { boards: boards.slice(0, 2) });
    for (const { log, stopped } of runs) {
      assert.ok(stopped && log.endsWith("\ncut\n"));
      assert.ok(boardsIn(log).length <= 2000);
    }
  });
}

probed("directions that are put in another numbering are left out", () => {
  const renumber = "for (int i = 1; i <= 16; i++) {\ndirs[i] = 7 - dirs[i];\n}\n    printf(";
  const [{ log }] = watchFile("a.c", edited("shark.c", ["printf(", renumber])).runs;
  assert.match(log, /^line \d+\n7 2 15 9\n/);
  assert.doesNotMatch(log, /,/);
});

probed("it says why there is no log", () => {
  const why = (name, text) => watchFile(name, text).obstacle;
  assert.match(why("a.c", cWith("return 0;")), /found no grid/);
  const still = edited("shark.c", ["swim(board, dirs, shark);", ""]);
  assert.match(why("a.c", still), /none of them move/);
  assert.match(why("a.c", `int teenshark_step;\n${edited("shark.c")}`), /didn't compile/);
  assert.match(why("a.js", edited("shark.js")), /only in C, C\+\+, Java and Python/);
});
