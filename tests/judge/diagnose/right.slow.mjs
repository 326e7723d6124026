// Nine right solvers, each with a seeded choice of search order, layout, marks, other debug text
// and moments of printing. An empty log counts as a finding, so a dead watcher fails.
import assert from "node:assert/strict";
import { test } from "node:test";
import { trial } from "./trial.mjs";

const { prints, watcher, rare } = trial("right", { runs: 560, watched: 17 });

test("no right solver gets a finding from its prints", () => {
  assert.deepEqual([prints.runs, prints.untrue.slice(0, 3)], [9 * 560, []]);
});

test("nor from the watcher", () => {
  assert.deepEqual([watcher.runs, watcher.untrue.slice(0, 3)], [9 * 17, []]);
});

test("nor does one whose log looks wrong by chance", () => {
  assert.ok(rare.runs > 0);
  assert.deepEqual(rare.untrue, []);
});
