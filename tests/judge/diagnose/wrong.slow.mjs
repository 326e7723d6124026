// The same solvers with the planted bugs of edits.py.
import assert from "node:assert/strict";
import { test } from "node:test";
import { trial } from "./trial.mjs";

for (const [how, boards] of [["prints", 10], ["watcher", 5]]) {
  test(`from ${how}, 9 bugs in 10 get the right kind of finding at the right round`, (t) => {
    const { runs, misses, named, misnamed, tallies } = trial("wrong", how, boards);
    t.diagnostic(`${runs - misses.length} of ${runs} placed; fish ${named} right, ${misnamed} not`);
    assert.ok(runs >= 30 * boards);
    assert.ok(misses.length <= runs / 10, JSON.stringify(misses, null, 1));
    assert.ok(named >= 5 * misnamed && named >= runs / 5, `${named} fish named, ${misnamed} not`);
    for (const [bug, tally] of Object.entries(tallies)) {
      assert.ok(tally.misses.length < tally.runs, `never placed: ${bug}`);
    }
  });
}
