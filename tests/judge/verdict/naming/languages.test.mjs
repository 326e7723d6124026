// Stand-alone programs, right and wrong, through `teenshark judge`.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { test } from "node:test";
import { scratchFolder } from "../../../support/command.mjs";
import { c, node, python, report, source } from "../../programs.mjs";

const named = (result) => result.likely_mistakes.map(({ codes }) => codes.join("+"));

for (const program of [c, python, node]) {
  test(`a right ${program.name} program is accepted`, () => {
    const result = report(program());
    assert.deepEqual(
      [result.verdict, result.failed, result.counterexample, result.likely_mistakes],
      ["accepted", 0, null, []],
    );
  });
}

const skip = spawnSync("javac", ["-version"]).status !== 0 && "javac is not installed";
test("a right Java program is accepted within the default limits", { skip }, () => {
  const folder = scratchFolder();
  execFileSync("javac", ["-d", folder, source("Main.java")]);
  assert.equal(report(["java", "-cp", folder, "Main"]).verdict, "accepted");
});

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
    test(`${code} is caught and named in a ${program.name} program`, () => {
      const result = report(program(code));
      const crashes = ["crash_without_move", "direction_8_index"].includes(code);
      assert.equal(result.verdict, crashes ? "runtime_error" : "wrong_answer");
      assert.deepEqual(named(result), [code]);
      assert.ok(result.likely_mistakes[0].matched >= 3, "it is more than a guess");
      assert.equal(result.results.length, 64, "the suite alone confirms it");
    });
  }
}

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
