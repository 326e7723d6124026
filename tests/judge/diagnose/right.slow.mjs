// Five right solvers, each with a seeded choice of search order, layout, marks, other debug text
// and moments of printing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { trial } from "./trial.mjs";

for (const [how, boards] of [["prints", 1000], ["watcher", 30]]) {
  test(`no right solver gets a finding from ${how}`, (t) => {
    const { runs, misses } = trial("right", how, boards);
    t.diagnostic(`${runs} runs`);
    assert.ok(runs >= 5 * boards);
    assert.deepEqual(misses.slice(0, 5), []);
  });
}

test("nor does one whose log looks wrong by chance", () => {
  const { runs, misses } = trial("lookalikes");
  assert.ok(runs > 0);
  assert.deepEqual(misses, []);
});
