// Stand-alone programs, right and wrong, through `teenshark judge`.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../support/command.mjs";
import { build, run } from "../support/teenshark.mjs";
import { c, judge, node, python, report, source } from "./programs.mjs";

const named = (result) => result.likely_mistakes.map(({ codes }) => codes.join("+"));
const outputOf = ([file, ...args], input) => execFileSync(file, args, { input, encoding: "utf8" });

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

function reportFromOneBoard(command) {
  const words = ["--json", "--stress", "0", "--", ...command];
  return JSON.parse(spawnSync(join(build, "tests/judge/short_judge"), words).stdout);
}

test("a mistake that one board of the suite shows is confirmed on more boards", () => {
  const result = reportFromOneBoard(python("direction_8_index"));
  assert.deepEqual([result.failed, named(result)], [3, ["direction_8_index"]]);
});

test("a guess that the next board refutes is dropped", () => {
  const crashesOnce = '[ -e "$1" ] || { : >"$1"; exit 1; }';
  const script = `b=$(cat); set -- "$1" $b; [ "$3" != 8 ] || ${crashesOnce}; echo "$b" | "$0"`;
  const result = reportFromOneBoard(["sh", "-c", script, ...c(), join(scratchFolder(), "crashed")]);
  assert.deepEqual([result.failed, named(result)], [1, []]);
});

test("two mistakes are named together", () => {
  assert.deepEqual(named(report(c("clockwise", "range2"))), ["clockwise+range2"]);
});

test("a mistake outside the catalogue is caught, and gets no name", () => {
  for (const command of [c("biggest_swims_first"), c("turns_four_times_at_most")]) {
    const result = report(command);
    assert.deepEqual([result.verdict, named(result)], ["wrong_answer", []]);
  }
  assert.match(judge(c("turns_four_times_at_most")).stdout, /No known mistake/);
});

test("generated boards follow the suite, and are those of `generate`", () => {
  const suite = report(c()).results;
  const { results } = report(c(), ["--stress", "30", "--seed", "7", "--jobs", "5"]);
  const input = run(["generate", "--seed", "7", "--count", "30"]).stdout;
  const answers = results.slice(suite.length).map(({ got }) => `${got}\n`);
  assert.deepEqual(results.slice(0, suite.length), suite);
  assert.equal(answers.join(""), run(["solve"], { input }).stdout);
});

test("a wrong program is spared the rest of a long stress test", () => {
  assert.ok(report(c("range1"), ["--stress", "100000"]).results.length < 1200);
});

test("a failure shows the board, both answers, the right game and the mistake", () => {
  const { input, expected, got } = report(c("range2")).counterexample;
  assert.equal(Number(outputOf(c(), input)), expected);
  assert.equal(Number(outputOf(c("range2"), input)), got);

  const { status, stdout, stderr } = judge(c("range2"));
  assert.deepEqual([status, stderr], [1, ""]);
  assert.match(stdout, /^Wrong answer: \d+ of \d+ boards failed/);
  assert.ok(stdout.includes(`\n\n${input}\nExpected: ${expected}\nGot:      ${got}\n`), stdout);
  assert.ok(stdout.includes(run(["trace"], { input }).stdout), stdout);
  assert.match(stdout, /\nLikely mistake: range2 .*\n {2}The shark jumps two cells/);
});

test("debug prints fail, and are shown with a hint", () => {
  const { status, stdout } = judge(["sh", "-c", 'echo "depth 1"; exec "$0"', ...c()]);
  assert.equal(status, 1);
  assert.match(stdout, /Expected: (\d+)\nGot: +\1\n {2}\w[^]*Its stdout:\n {2}\| depth 1\n/);
  assert.match(stdout, /\nA mistake can be named only when/);
  assert.doesNotMatch(stdout, /Another failing board/);
});

test("an invisible character is shown and mentioned", () => {
  const { stdout } = judge(["sh", "-c", 'printf "\ufeff"; exec "$0"', ...c()]);
  assert.match(stdout, /invisible[^]*Its stdout:\n {2}\| \\xef\\xbb\\xbf\d+\n/);
});

for (const [slip, shown] of [
  ["yes", /Output limit exceeded\. Another failing board is sample-3 [^]*--output-limit/],
  ["echo depth 1", /Wrong answer\. Another failing board is sample-3 [^]*\| depth 1/],
]) {
  test(`\`${slip}\` on a larger board is shown too, as the reason for no name`, () => {
    const script = `b=$(cat); case $b in "12 6 14 5"*) ${slip};; esac; echo "$b" | "$0" "$1"`;
    const { stdout } = judge(["sh", "-c", script, ...c("first_fish_twice")]);
    assert.match(stdout, /^Wrong answer: /);
    assert.match(stdout, shown);
    assert.match(stdout, /\nA mistake can be named only when/);
  });
}

test("a program that always crashes is pointed at its stderr and its input", () => {
  assert.match(judge(["false"]).stdout, /crashed on every board[^]*stderr[^]*reads its input/);
});
