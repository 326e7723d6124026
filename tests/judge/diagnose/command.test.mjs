import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../../support/command.mjs";
import { casePath, readCase, run, samples } from "../../support/teenshark.mjs";

const sample = (n) => casePath(`samples/sample-${n}.in`);
const diagnose = (log, ...flags) => run(["diagnose", ...flags, sample(1), "-"], { input: log });
const reply = (log, ...flags) => JSON.parse(diagnose(log, "--json", ...flags).stdout);

// Sample 1 after the first round, as the statement has it, and after just the first meal.
const ROUND_1 = "0 2 9 10\n6 12 1 14\n16 5 15 13\n3 4 11 8\n";
const MEAL_1 = "0 2 15 9\n3 1 14 10\n6 13 4 11\n16 8 5 12\n";
// Fish 1 should swap with 15, up and to the right of it.
const WRONG_FIRST_SWIM = "0 1 15 9\n3 2 14 10\n6 13 4 11\n16 8 5 12\n";

for (const row of readCase("logs/expected.tsv").trim().split("\n").slice(1)) {
  const [file, number, output, code, meals, line] = row.split("\t");
  test(`${file}: ${code}`, () => {
    const files = [sample(number), casePath(`logs/${file}`)];
    const { stdout, status } = run(["diagnose", "--json", "--output", output, ...files]);
    const { finding } = JSON.parse(stdout);
    assert.equal(status, code === "null" ? 0 : 1);
    const got = finding && [finding.code, finding.meals.join(" "), String(finding.log_line)];
    assert.deepEqual(got, code === "null" ? null : [code, meals, line]);
  });
}

/** For a log of tests/cases/findings, whose table says what is true of it. */
function findingOfCase(name) {
  const output = readCase("findings/expected.tsv").match(`${name}.log\t(\\d+)`)[1];
  const files = ["in", "log"].map((extension) => casePath(`findings/${name}.${extension}`));
  return JSON.parse(run(["diagnose", "--json", "--output", output, ...files]).stdout).finding;
}

test("a wrong board is not skipped because later ones are wrong too", () => {
  const { got, log_line } = findingOfCase("finding-erased");
  assert.ok(got !== null && log_line <= 20);
});

test("a board printed before each meal doesn't show that the meal was missed", () => {
  const { code, meals } = findingOfCase("entry-prints");
  assert.deepEqual([code, meals.slice(0, 2)], ["wrong_score", [4, 12]]);
});

test("a board after a whole round blames no one fish", () => {
  const { code, fish, explanation } = findingOfCase("wrong-fish");
  assert.deepEqual([code, fish], ["wrong_swim", null]);
  assert.match(explanation, /Fish out of place: 3, 4, 5, 6, 9, 11, 12\./);
});

test("lists of meals, and rows with blank cells, are no boards that lost fish", () => {
  assert.equal(findingOfCase("no-boards").code, "no_grids");
  assert.equal(findingOfCase("blank-cells").code, "no_grids");
});

test("lines may end in CR alone", () => {
  assert.deepEqual(reply(ROUND_1.replaceAll("\n", "\r")), { grids: 1, finding: null });
});

test("a board of another test is said to be that", () => {
  const { finding } = reply("16 1 4 12\n14 7 3 10\n5 15 8 6\n11 2 13 9\n");
  assert.match(finding.explanation, /belongs to another input: the test sample-2/);
});

test("a wrong swim is told in words, with the differences marked", () => {
  const { stdout } = diagnose(`${MEAL_1}\n${WRONG_FIRST_SWIM}`);
  assert.deepEqual(stdout.split("\n").slice(0, 3), [
    "After eating 7, fish 1 is the first to swim.",
    "Fish 1 faces ↗, so it should swim from (1, 1) to (0, 2).",
    "Your program moved fish 1 to (0, 1).",
  ]);
  assert.match(stdout, /\n {2}S↘ \[ 2←\]\[ 1↗\] {2}9↗ {9}\. {2}\[ 1 \]\[15 \] {2}9\n/);
  assert.match(stdout, /at line 6 of the log/);
  assert.match(diagnose(WRONG_FIRST_SWIM, "--lang=ko").stdout, /^7번 물고기를 먹은 뒤/);
});

test("the very first grid may be the wrong one, and 100,000 may follow", () => {
  const wrong = ROUND_1.replace("16 5", "5 16");
  const { grids, finding } = reply(`${wrong}\n`.repeat(100_000));
  assert.equal(grids, 100_000);
  assert.deepEqual([finding.code, finding.meals, finding.log_line], ["wrong_swim", [7], 1]);
  assert.deepEqual(finding.got[2], [[5, null], [16, null], [15, null], [13, null]]);
});

test("a program that prints on its way back is blamed for its first wrong round", () => {
  const lines = readCase("logs/shark-is-17.txt").replace("9 0 1 3", "9 8 1 3").split("\n");
  const log = [2, 1, 0].map((grid) => lines.slice(6 * grid, 6 * grid + 6).join("\n")).join("\n");
  const { stdout } = run(["diagnose", "--json", sample(3), "-"], { input: log });
  const { finding } = JSON.parse(stdout);
  assert.deepEqual([finding.code, finding.meals], ["wrong_swim", [12, 14]]);
});

test("a swim that stops early is blamed for it, although eaten fish keep their numbers", () => {
  // Sample 1 from a program whose fish stop at the first one that has been eaten.
  const log = [
    "7 2 1 9\n6 15 14 10\n3 5 13 11\n16 8 4 12\n",
    "7 1 14 9\n6 15 2 10\n16 5 13 11\n3 4 8 12\n",
  ];
  const { finding } = reply(log.join("\n"), "--output=52");
  assert.deepEqual([finding.code, finding.meals, finding.fish], ["wrong_swim", [7], null]);
});

test("a meal out of reach is seen before the fish swim", () => {
  const { finding } = reply(`${ROUND_1}\n${ROUND_1.replace(" 2 ", " 0 ")}`);
  assert.deepEqual([finding.code, finding.meals], ["illegal_move", [7, 2]]);

  // Fish 16 has just swapped with 3, so a board without 3 also looks like that swap half done.
  const ate3 = ROUND_1.replace("3 4", "0 4");
  const later = reply([MEAL_1, ate3, "12 9 10 14\n0 6 0 1\n5 2 8 13\n0 4 11 15\n"].join("\n"));
  assert.deepEqual([later.finding.code, later.finding.meals], ["illegal_move", [7, 3]]);
});

test("a later branch that goes on from the end of an earlier one was not restored", () => {
  const after8 = "12 9 10 14\n16 6 0 1\n5 2 13 15\n3 4 11 0\n";
  const { finding } = reply([ROUND_1, after8, after8.replace("13", "0")].join("\n"));
  assert.deepEqual([finding.code, finding.meals], ["bad_restore", [7, 15]]);
});

test("when another fish moves than the one that was due, both are named", () => {
  const afterFish = (top) => `${top}\n6 13 4 11\n16 8 5 12\n`;
  const log = [
    MEAL_1,
    afterFish("0 2 1 9\n3 15 14 10"),
    afterFish("0 3 1 9\n2 15 14 10"),
    afterFish("0 2 1 9\n3 15 14 10"),
    "0 2 1 9\n6 15 14 10\n3 13 4 11\n16 8 5 12\n",
  ];
  const { stdout } = diagnose(log.join("\n"));
  assert.match(stdout, /until fish 3 has swum\.\nFish 4 faces ←.*\n.* swapped fish 6 and 3\./);
});

test("a wrong first swap is named, even if it is all that the log has", () => {
  const { finding } = reply(WRONG_FIRST_SWIM.replace(/^0/, "7"));
  assert.deepEqual([finding.code, finding.fish], ["wrong_swim", 1]);
});

test("a board on which copies have overwritten four fish is still a board", () => {
  const overwritten = "2 7 9 10\n6 12 12 14\n16 16 15 13\n9 4 11 11\n";
  const { finding } = reply(`${MEAL_1}\n${overwritten}`, "--output=7");
  assert.deepEqual([finding.code, finding.log_line], ["wrong_board", 6]);
});

test("a board printed by columns is right, but one that is read by columns is not", () => {
  const printed = "0 3 6 16\n2 1 13 8\n15 14 4 5\n9 10 11 12\n";
  assert.equal(reply(`${printed}\n0 6 16 3\n2 12 5 4\n9 1 15 11\n10 14 13 8\n`).finding, null);
  assert.equal(reply(printed, "--output=7").finding.code, "wrong_start");
});

test("a log that stops short doesn't show that a meal was never tried", () => {
  const { finding } = reply(ROUND_1, "--output=30");
  assert.equal(finding.code, "wrong_score");
  assert.match(finding.explanation, /don't reach the end/);
});

test("other things in rows of four are no boards", () => {
  const flags = "1 0 0 0\n0 0 0 0\n0 1 0 0\n0 0 0 1\n";
  const directions = "6 3 6 8\n1 8 7 1\n1 6 3 4\n1 7 2 2\n";
  const moves = "13 0 2 5\n14 1 0 7\n15 0 3 4\n16 0 0 6\n";
  const prose = "fish 9 has moved\n".repeat(4);
  for (const log of ["", "\0\xff[[[[[[[[[[[[", flags, directions, moves, prose]) {
    const { grids, finding } = reply(log);
    assert.deepEqual([grids, finding.code], [0, "no_grids"], log);
  }
});

/** The grid with each fish's direction after it, given for fish 1 to 16. */
const withDirections = (grid, directions) =>
  grid.replace(/\d+/g, (fish) => `${fish},${directions[fish - 1] ?? 0}`);
const FACING_AT_START = "8313216781426761";
const FACING_AFTER_ROUND_1 = "8443216731421761";

test("with no answer to go by, directions count only at the end of a swim", () => {
  assert.equal(reply(withDirections(ROUND_1, FACING_AFTER_ROUND_1)).finding, null);
  const { finding } = reply(withDirections(ROUND_1, FACING_AFTER_ROUND_1.replace("73", "75")));
  assert.deepEqual([finding.code, finding.fish], ["wrong_swim", 9]);

  const halfRestored = withDirections(MEAL_1, FACING_AFTER_ROUND_1);
  assert.equal(reply(halfRestored).finding, null);
  assert.equal(reply(withDirections(MEAL_1, FACING_AT_START), "--output=1").finding.log_line, null);
  assert.equal(reply(halfRestored, "--output=1").finding.log_line, 1);
});

test("a fish that is still turning, and the first prey, may face any way", () => {
  const start = "7 2 15 9\n3 1 14 10\n6 13 4 11\n16 8 5 12\n";
  const fish1Turned = `1${FACING_AT_START.slice(1)}`;
  const preyWiped = FACING_AT_START.replace("678", "618");
  const log = [withDirections(start, preyWiped), withDirections(MEAL_1, fish1Turned)];
  assert.equal(reply(log.join("\n"), "--output=1").finding.got, null);
});

test("a board that has lost many fish is one if it is printed as a right one was", () => {
  const spoilt = "0 2 0 10\n6 0 1 0\n16 0 15 0\n3 4 0 8\n";
  assert.equal(reply(spoilt).finding.code, "no_grids");
  assert.equal(reply(`${MEAL_1}\n${spoilt}`).finding.log_line, 6);
});

test("when fish 16 is eaten first, the shark's 0 is no fish counted from 0", () => {
  const rest = " 10 12\n8 5 4 14\n1 3 11 6\n2 7 9 13\n\n";
  const input = `0 15${rest}0 0${rest}`;
  const { stdout } = run(["diagnose", "--json", sample(2), "-"], { input });
  assert.deepEqual(JSON.parse(stdout).finding.got[0], [null, [15, null], [10, null], [12, null]]);
});

test("a log saved by PowerShell is read", () => {
  const log = Buffer.from(`\ufeff${ROUND_1.replaceAll("\n", "\r\n")}`, "utf16le");
  assert.deepEqual(reply(log), { grids: 1, finding: null });
});

test("bad arguments are named, with status 2", () => {
  const two = join(scratchFolder(), "two.txt");
  writeFileSync(two, samples[0].input + samples[1].input);
  for (const [args, message] of [
    [[sample(1)], /two files/],
    [["-", "-"], /only one may be -/],
    [[two, "-"], /two\.txt must hold one board/],
    [[sample(1), "absent.log"], /absent\.log/],
    [["--output=3x", sample(1), "-"], /whole number, not "3x"/],
    [[sample(1), "/dev/zero"], /larger than 64 MiB/],
  ]) {
    const { status, stdout, stderr } = run(["diagnose", ...args], { input: "" });
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, message);
  }
});
