import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { binary, casePath, run, samples } from "../support/teenshark.mjs";

const trace = (...flags) => run(["trace", ...flags], { input: samples[0].input }).stdout;
const squeezed = (text) => text.replace(/ +/g, " ").replace(/^ | $/gm, "");

test("rounds are drawn as grids, as in the statement's first round", () => {
  const text = squeezed(trace());
  assert.ok(text.includes("S↘ 2↙ 9← 10↑\n6↑ 12↖ 1↗ 14→\n16↑ 5↖ 15↘ 13↑\n3↙ 4← 11↙ 8→\n"), text);
  assert.match(text, /Round 2: the shark eats 15 at row 2, column 2\. Score: 22\./);
  assert.match(text, /Best score: 33\n$/);
});

test("--fish tells each fish's move", () => {
  const moves = trace("--fish").match(/^Fish.*/gm);
  assert.equal(moves.length, 15 + 14 + 13);
  assert.match(moves[0], /^Fish 1 swims ↗ and swaps with 15/);
  assert.match(moves[1], /^Fish 2 makes 1 turn to avoid the shark.* swaps with 3/);
  assert.match(moves[2], /^Fish 3 makes 3 turns to avoid the edge.* swaps with 2/);
});

test("--plain prints only numbers", () => {
  const text = trace("--plain");
  assert.ok(text.startsWith("0 0 2 4 9 3 10 1\n6 1 12 2 1 8 14 7\n"), text);
  assert.match(text, /^[\d\s]+\n33\n$/);
});

test("colour is used only on a terminal, and not with NO_COLOR", () => {
  const pty = "import pty, sys; pty.spawn(sys.argv[1:])";
  const args = ["-c", pty, binary, "trace", casePath("samples/sample-1.in")];
  const onTerminal = (NO_COLOR) =>
    String(spawnSync("python3", args, { env: { ...process.env, TERM: "xterm", NO_COLOR } }).stdout);
  assert.ok(onTerminal("").includes("\x1b["));
  assert.equal(onTerminal("1").replaceAll("\r", ""), trace());
  assert.ok(!trace().includes("\x1b"));
});

test("--moves draws the line that eats those fish", () => {
  // In the statement's first sample the shark can eat 12, 15 or 8 after fish 7.
  const text = trace("--moves", "7,12");
  assert.deepEqual(text.match(/eats \d+/g), ["eats 7", "eats 12"]);
  assert.match(text, /eating 15 ends at 33 and eating 8/);
  assert.match(text, /can still eat\. Score: 19,/);
  assert.equal(trace("--moves", "7, 15 11"), trace());
  assert.match(trace("--moves=7,8"), /Score: 15\. The best game scores 33\.\n$/);
});

test("--moves refuses a line that can't be played, and draws none of it", () => {
  for (const [moves, cause] of [
    ["15", /round 1 the shark can't eat fish 15; it can eat 7\n/],
    ["7,16", /round 2 .* it can eat 15, 12, 8\n/],
    ["7,15,11,1", /over before round 4/],
    ["7,x", /must be fish numbers/],
    ["7,17", /must be fish numbers/],
    ["", /must be fish numbers/],
    ["1,".repeat(17), /must be fish numbers/],
  ]) {
    const { input } = samples[0];
    const { status, stdout, stderr } = run(["trace", "--moves", moves], { input });
    assert.deepEqual([status, stdout], [2, ""], moves);
    assert.match(stderr, cause);
  }
});
