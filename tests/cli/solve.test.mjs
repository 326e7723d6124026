import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { binary, casePath, readCase, run, samples } from "../support/teenshark.mjs";

const { input, board } = samples[0];
const solve = (text, ...args) => run(["solve", ...args], { input: text });

test("answers come one on a line, from files and standard input", () => {
  const files = [casePath("samples/sample-2.in"), "-", casePath("samples/sample-3.in")];
  assert.equal(solve(input, ...files).stdout, "43\n33\n76\n");
  assert.equal(solve(JSON.stringify({ boards: [board, samples[3].board] })).stdout, "33\n39\n");
  const { max_score, moves } = JSON.parse(solve(input, "--json").stdout);
  assert.deepEqual([max_score, ...moves.map((move) => move.fish)], [33, 7, 15, 11]);
});

test("every form gives its expected result", () => {
  const rows = readCase("forms/expected.tsv").trim().split("\n").slice(1);
  assert.ok(rows.length > 20);
  for (const [name, expected] of rows.map((row) => row.split("\t"))) {
    const { status, stdout, stderr } = solve("", casePath(`forms/${name}`));
    if (status === 0) assert.equal(stdout.trim().replaceAll("\n", " "), expected, name);
    else assert.ok(status === 2 && stderr.includes(`(${expected})`), `${name}: ${stderr}`);
  }
});

test("text may be cut into reads anywhere, in any encoding and with any line ending", () => {
  const many = samples.map((sample) => `예제\n${sample.input}`).join("").repeat(3000);
  for (const ending of ["\n", "\r\n", "\r"]) {
    const text = `\ufeff${many.replaceAll("\n", ending)}`;
    for (const encoding of ["utf8", "utf16le"]) {
      const { stdout, stderr } = solve(Buffer.from(`${text}1 2 3 4 5`, encoding));
      assert.equal(stdout, "33\n43\n76\n39\n".repeat(3000));
      assert.match(stderr, /^teenshark: stdin:60001:1: /);
    }
  }
});

test("each answer is printed before the next board is sent", async () => {
  const child = spawn(binary, ["solve"]);
  for (const sample of samples) {
    child.stdin.write(`[BOJ 19236]\n${sample.input}`);
    assert.equal(String(await once(child.stdout, "data")), `${sample.answer}\n`);
  }
  child.stdin.end();
  assert.deepEqual(await once(child, "close"), [0, null]);
});

test("a board appended in UTF-16 is an error, and isn't skipped", () => {
  const mixed = Buffer.concat([Buffer.from(input), Buffer.from(input, "utf16le")]);
  assert.match(solve(mixed).stderr, /stdin:5:1: .*invalid_text/);
});

test("the first invalid board stops it, after the answers before it", () => {
  const { status, stdout, stderr } = solve(input + input.replace("16 1", "17 1") + input);
  assert.deepEqual([status, stdout], [2, "33\n"]);
  assert.match(stderr, /stdin:8:1: .*fish 17.*\(invalid_fish\)\n$/);
});

test("errors name the file, and show no control characters", () => {
  assert.match(solve("", "/nowhere/\x1b[2J").stderr, /can't read \/nowhere\/�\[2J: No such file/);
  assert.ok(!solve(input.replace("15", "1\x1b5")).stderr.includes("\x1b"));
  assert.match(solve("", "/").stderr, /Is a directory/);
  assert.match(solve("").stderr, /found no board/);
  assert.match(solve("x".repeat(5e6)).stderr, /line 1 is longer than 4 MiB/);
});

test("a mark that reorders text doesn't reach the terminal", () => {
  const { stderr } = solve("", "/nowhere/\u202etxt.exe");
  assert.match(stderr, /nowhere\/\ufffdtxt\.exe/);
});

test("output that can't be written is a failure, and ends the work", () => {
  const commands = ["solve", "trace", "generate --count 1000000000", "solve --help", "--help"];
  for (const command of commands) {
    // The input never ends, so only a command that stops by itself returns in time.
    const script = `yes "$1" | timeout 60 "$0" ${command} >/dev/full`;
    const { status, stderr } = spawnSync("sh", ["-c", script, binary, input], { encoding: "utf8" });
    assert.equal(status, 1, command);
    assert.match(stderr, /can't write the output: No space/);
  }
});
