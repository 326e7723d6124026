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
