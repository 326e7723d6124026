// Stand-alone programs in three languages, each with one mistake, on the suite alone.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { runC, runJavaScript, runPython } from "../../../support/in-process.mjs";
import { serve } from "../../../support/teenshark.mjs";
import { source } from "../../programs.mjs";

const server = await serve();
after(server.stop);
const { tests } = await (await fetch(`${server.url}/tests`)).json();
const inputs = tests.map(({ input }) => input);

const c = (mistake) => runC(source("solver.c"), [mistake], inputs);
const python = (mistake) => runPython(source("solver.py"), [mistake], inputs);
const node = (mistake) => runJavaScript(source("solver.mjs"), [mistake], inputs);

async function check(runs) {
  assert.equal(runs.length, 64);
  const cases = runs.map(({ status, output }, i) =>
    status === 0 ? { input: inputs[i], output } : { input: inputs[i], crashed: true },
  );
  const body = JSON.stringify({ cases });
  return (await fetch(`${server.url}/check`, { method: "POST", body })).json();
}

for (const program of [c, python, node]) {
  test(`the ${program.name} program is right without a mistake`, async () => {
    assert.equal((await check(program("none"))).verdict, "accepted");
  });
}

const WRONG = [
  [c, "clockwise turn_not_kept turn_not_kept_into_empty turns_accumulate empty_blocks"],
  [c, "stops_at_empty range1 range2 empty_line_unscored crash_without_move"],
  [c, "stale_position wrong_cell_emptied fish_16_still first_fish_twice first_fish_unscored"],
  [python, "greedy board_shared cells_shared restore_rebinds direction_8_index"],
  [python, "shark_transposed"],
  [node, "directions_shared one_backup"],
];
for (const [program, codes] of WRONG) {
  for (const code of codes.split(" ")) {
    test(`${code} is caught and named in a ${program.name} program`, async () => {
      const { verdict, likely_mistakes } = await check(program(code));
      const crashes = ["crash_without_move", "direction_8_index"].includes(code);
      assert.equal(verdict, crashes ? "runtime_error" : "wrong_answer");
      assert.deepEqual(likely_mistakes.map(({ codes }) => codes), [[code]]);
      assert.ok(likely_mistakes[0].matched >= 3, "it is more than a guess");
    });
  }
}
