// What `teenshark judge -- COMMAND` runs, and what its report says.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../../support/command.mjs";
import { run } from "../../support/teenshark.mjs";
import { c, judge, report } from "../programs.mjs";

const outputOf = ([file, ...args], input) => execFileSync(file, args, { input, encoding: "utf8" });
const prose = ({ stdout }) => stdout.replace(/\s+/g, " ");
const wrapped = (script, command = c()) => ["sh", "-c", script, ...command];

test("generated boards follow the suite, and are those of `generate`", () => {
  const suite = report(c()).results;
  const { results } = report(c(), ["--stress", "30", "--seed", "7", "--jobs", "5"]);
  const input = run(["generate", "--seed", "7", "--count", "30"]).stdout;
  const answers = results.slice(suite.length).map(({ got }) => `${got}\n`);
  assert.deepEqual(results.slice(0, suite.length), suite);
  assert.equal(answers.join(""), run(["solve"], { input }).stdout);
});

test("a wrong program is spared the rest of a long stress test", () => {
  assert.equal(report(c("range1"), ["--stress", "100000"]).results.length, 1064);
});

test("the mistake comes first, then the board, both answers and the right game", () => {
  const { input, expected, got } = report(c("range2")).counterexample;
  assert.equal(Number(outputOf(c(), input)), expected);
  assert.equal(Number(outputOf(c("range2"), input)), got);

  const { status, stdout, stderr } = judge(c("range2"));
  assert.deepEqual([status, stderr], [1, ""]);
  assert.match(stdout, /^Wrong answer: \d+ of \d+ boards failed\.\n\nLikely mistake: range2 /);
  assert.ok(stdout.includes(`\n\n${input}\nExpected: ${expected}\nGot:      ${got}\n`), stdout);
  assert.ok(stdout.includes(run(["trace"], { input }).stdout), stdout);
  assert.match(stdout, /\nThe simplest failing board is (number|sample) \d+:\n/);
});

test("with no cause found, it says what to print, in the language that the command shows", () => {
  const command = wrapped('exec "$0" "$1"', c("turns_four_times_at_most"));
  assert.match(prose(judge(command)), /No known mistake.* print its four rows/);
  assert.match(judge([...command, "a.py"]).stdout, /print\(row, file=sys\.stderr\)\n$/);
});

for (const [script, got] of [
  ['echo "depth 1"; exec "$0"', "the right number, with other output"],
  ['echo "$("$0").0"', "the right number, in another form"],
]) {
  test(`\`${script}\` is told that only its printing is wrong`, () => {
    const { status, stdout } = judge(wrapped(script));
    assert.equal(status, 1);
    assert.match(stdout, /^Wrong answer.*\n\nThe answer is right on every board/);
    assert.ok(stdout.includes(`\nGot:      ${got}\n`), stdout);
    assert.match(stdout, /\nIts stdout:\n {2}\| (depth 1|\d+\.0)\n/);
    assert.doesNotMatch(stdout, /Another failing board|The right game/);
  });
}

test("debug text is not taken for an answer, but a number alone after it is", () => {
  const { stdout: debugOnly } = judge(wrapped('echo "depth $("$0")0"'));
  assert.match(debugOnly, /\nGot: +other text, with no answer/);
  assert.match(judge(wrapped('echo depth; echo "$("$0")0"')).stdout, /\nGot: +\d+0, as the last/);
});

test("an invisible character is shown and mentioned", () => {
  const { stdout } = judge(wrapped('printf "\ufeff"; exec "$0"'));
  assert.match(stdout, /invisible[^]*Its stdout:\n {2}\| \\xef\\xbb\\xbf\d+\n/);
});

test("a limit on a larger board is shown too, as the reason for no name", () => {
  const script = 'b=$(cat); case $b in "12 6 14 5"*) yes;; esac; echo "$b" | "$0" "$1"';
  const { stdout } = judge(wrapped(script, c("first_fish_twice")));
  assert.match(stdout, /^Wrong answer: /);
  assert.match(stdout, /exceeded\. Another failing board is sample 3[^]*--output-limit/);
  assert.match(stdout, /\nA mistake can be named only when/);
});

for (const [command, code, words] of [
  [["false"], "never_ran", /^Runtime error.*\n\nEvery run failed in the same way/],
  [["echo", "33"], "constant_output", /^Wrong answer.*\n\nThe output is the same on every board/],
]) {
  test(`${code} leads the report, and no game is drawn`, () => {
    assert.deepEqual(report(command).symptoms.map((symptom) => symptom.code), [code]);
    const { stdout } = judge(command);
    assert.match(stdout, words);
    assert.doesNotMatch(stdout, /The right game|No known mistake/);
  });
}

test("a crash with no other cause is pointed at its error message", () => {
  const { stdout } = judge(wrapped('"$0"; echo oops >&2; exit 1'));
  assert.match(stdout, /^Runtime error.*\n\nYour program crashed[^]*\| oops\n/);
});

test("a #! line that ends in CR is named, whether or not the command starts", () => {
  const script = join(scratchFolder(), "run");
  for (const [line, status, advice] of [
    ["#!/bin/sh\r", 2, /carriage return/],
    ["#!/usr/bin/env sh\r", 1, /carriage return/],
    ["#!/no/such/shell", 2, /check the interpreter/],
  ]) {
    writeFileSync(script, `${line}\necho 33\n`, { mode: 0o755 });
    const result = judge([script]);
    assert.equal(result.status, status);
    assert.match(result.stdout + result.stderr, advice);
  }
});

test("runs of a command take turns, and if made to collide they are told so", () => {
  const command = wrapped('cat >board; sleep 0.01; exec "$0" <board');
  const options = { cwd: scratchFolder() };
  assert.match(prose(judge(command, ["--jobs", "8"], options)), /^[^.]*\. Run again.* --jobs 1/);
  assert.equal(report(command, [], options).verdict, "accepted");
  assert.equal(report(c("range2"), ["--jobs", "8"]).differs_alone, false);
});
