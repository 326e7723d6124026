// Naming through `teenshark judge`, which runs further boards to confirm a guess.
import assert from "node:assert/strict";
import { test } from "node:test";
import { c, report } from "../../programs.mjs";

const named = (result) => result.likely_mistakes.map(({ codes }) => codes.join("+"));

test("a right program is accepted", () => {
  const result = report(c());
  assert.deepEqual(
    [result.verdict, result.failed, result.counterexample, result.likely_mistakes],
    ["accepted", 0, null, []],
  );
});

test("a mistake that the suite confirms costs no further board", () => {
  const result = report(c("crash_without_move"));
  assert.deepEqual([result.verdict, named(result)], ["runtime_error", ["crash_without_move"]]);
  assert.equal(result.results.length, 64);
});

test("a mistake that two boards of the suite show is confirmed on a further one", () => {
  const result = report(c("sixteenth_meal_unscored"));
  assert.deepEqual([result.failed, named(result)], [3, ["sixteenth_meal_unscored"]]);
});

test("a guess that the next board refutes is dropped", () => {
  // The program errs only on the suite's two games of 16 meals, which start like this.
  const script = `b=$(cat); case $b in "6 5 7 5 1 1 "* | "13 5 7 3 2 8 "*) ;; *) set --;; esac
    echo "$b" | "$0" "$@"`;
  const result = report(["sh", "-c", script, ...c("sixteenth_meal_unscored")]);
  assert.deepEqual([result.failed, result.results.length, named(result)], [2, 65, []]);
});

test("debug prints fail, and leave the name", () => {
  const result = report(["sh", "-c", 'echo "depth 1"; exec "$0" "$1"', ...c("range2")]);
  assert.deepEqual([result.passed, named(result)], [0, ["range2"]]);
});

test("two mistakes are named together", () => {
  assert.deepEqual(named(report(c("clockwise", "range2"))), ["clockwise+range2"]);
});

test("a mistake outside the catalogue is caught, and gets no name", () => {
  for (const command of [c("biggest_swims_first"), c("turns_four_times_at_most")]) {
    const result = report(command);
    assert.deepEqual([result.verdict, named(result)], ["wrong_answer", []]);
  }
});
