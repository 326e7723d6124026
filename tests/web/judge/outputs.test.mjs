// Reading what is pasted into the playground: no damage to it may give a board another's output.
import assert from "node:assert/strict";
import { test } from "node:test";
import { neverStarted, readOutputs } from "../../../src/web/judge/outputs.js";

const NAMES = ["sample-1", "sample-2", "edge", "corner", "long"];
const FILE = NAMES.flatMap((name, n) => [`${name} 1 [${n + 10}]`, `${name} 2 exit 0`]);

const read = (text) => [...readOutputs(text, NAMES)];
const outputs = (text) => read(text).map(([, run]) => (run.crashed ? "crashed" : run.stdout));
const QUIET = { stderr: "", starts: {}, crashed: false, status: 0 };
const WHOLE = NAMES.map((name, n) => [name, { stdout: `${n + 10}`, ...QUIET }]);

test("a lost or cut line costs its own board, and no other", () => {
  FILE.forEach((line, lost) => {
    const others = WHOLE.filter(([name]) => !line.startsWith(`${name} `));
    for (let kept = 0; kept < line.length; kept++) {
      const damaged = FILE.map((each, n) => (n === lost ? line.slice(0, kept) : each));
      assert.deepEqual(read(damaged.join("\n")), others, damaged[lost]);
    }
  });
});

test("other text, repeats and Windows' line ends change nothing", () => {
  for (const text of [
    `$ cat outputs.txt\n${FILE.join("\n33\n\n")}\n$ `,
    FILE.flatMap((line) => [line, line]).join("\n"),
    [...FILE, ...FILE].join("\n"),
    `\ufeff${FILE.join("\r\n")}\r\n`,
  ]) {
    assert.deepEqual(read(text), WHOLE);
  }
});

test("a later run of a board replaces an earlier one", () => {
  const text = "edge 1 [debug]\nedge 2 [4]\nedge 3 exit -1073741819\nedge 1 [5]\nedge 2 exit 0";
  assert.deepEqual(outputs(text), ["5"]);
  assert.deepEqual(outputs(text.split("\n", 3).join("\n")), ["crashed"]);
});

test("bare numbers are nobody's outputs, whatever their count", () => {
  for (const text of ["33\n43", "1\n2\n3\n4\n5\n", "1 2 3 4 5", "7 ".repeat(4 << 20)]) {
    assert.deepEqual(read(text), []);
  }
});

test("the streams are kept apart, and so is what comes before a cut", () => {
  const entries = ["[33]", "{1 2}", "{3 4}", "{5}", "cut stderr", "{8}", "limit time"];
  const [[, run]] = read(entries.map((entry, n) => `edge ${n + 1} ${entry}`).join("\n"));
  const starts = { stderr: "1 2\n3 4" };
  assert.deepEqual(run, { stdout: "33", stderr: "1 2\n3 4\n5\n8", starts, exceeded: "time" });
});

test("a program never started if it complains alike with a board and without", () => {
  const ran = (name, complaint, status) => `${name} 1 {${complaint}}\n${name} 2 exit ${status}\n`;
  for (const [text, expected] of [
    ["edge 1 exit 127", true],
    ["edge 1 exit 126\nlong 1 exit 126", true],
    [ran("edge", "no Main", 1) + ran("long", "no Main", 1) + ran("no-input", "no Main", 1), true],
    [ran("edge", "index", 1) + ran("long", "index", 1) + ran("no-input", "end of file", 1), false],
    [ran("edge", "abort", 134) + ran("no-input", "abort", 134), false],
    [ran("edge", "fault", -1073741819) + ran("no-input", "fault", -1073741819), false],
    [ran("edge", "debug", 0) + ran("long", "debug", 0), false],
    ["edge 1 exit 1\nno-input 1 exit 1", false],
  ]) {
    assert.equal(neverStarted(readOutputs(text, NAMES)), expected, text);
  }
});
