// Seeded mutants of solvers in Python, C++ and Java. Each claim of each finding is checked against
// the mutant's own trace.
import { test } from "node:test";
import { assertTrueAndPlaced, trial } from "./trial.mjs";

const { prints, watcher } = trial("wrong", { runs: 80, watched: 20 });

test("a watched mutant is told nothing untrue, and nine in ten get the right round", () => {
  assertTrueAndPlaced(watcher, 0.9);
});

// Many of these logs have a board only once a round, or on the way back.
test("nor is one that prints its boards, and seven in ten do", () => {
  assertTrueAndPlaced(prints, 0.7);
});
