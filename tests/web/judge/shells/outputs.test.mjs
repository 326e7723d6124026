// Reading what is pasted into the playground: no damage to it may give a board another's output.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readOutputs } from "../../../../src/web/judge/outputs.js";

const NAMES = ["sample-1", "sample-2", "edge", "corner", "long"];
const FILE = NAMES.flatMap((name, n) => [`${name} 1 [${n + 10}]`, `${name} 2 exit 0`]);

const read = (text) => [...readOutputs(text, NAMES).runs];
const outputs = (text) => read(text).map(([, run]) => (run.crashed ? "crashed" : run.output));
const WHOLE = NAMES.map((name, n) => [name, { output: `${n + 10}`, crashed: false }]);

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

test("bare outputs are read in the ways that people paste them", () => {
  for (const text of ["1\n2\n3\n4\n5\n", "1 2 3 4 5", "1,2, 3,4,5,", "\n1\n\n2\n\n3\n\n4\n\n5\n"]) {
    assert.deepEqual(outputs(text), ["1", "2", "3", "4", "5"]);
  }
  assert.deepEqual(outputs("\n2\n\nCrash"), ["2", "crashed"]);
  assert.deepEqual(outputs("best 33\n43"), ["best 33", "43"]);
  assert.deepEqual(outputs("33 43.0"), ["33", "43.0"]);
});

test("a prompt or a board's row doesn't make up the count", () => {
  for (const stray of ["me@mac2 ~ %", "7 6 2 3 15 6 9 8"]) {
    const expected = { runs: new Map(), bare: 5, stray };
    assert.deepEqual(readOutputs(`1\n2\n3\n4\n${stray}`, NAMES), expected);
  }
});

test("one line as long as the largest file is counted", () => {
  assert.equal(readOutputs("7 ".repeat(4 << 20), NAMES).bare, 4 << 20);
});

test("bare outputs of any other count are counted, and not placed", () => {
  for (const bare of [0, 1, 3, 4, 6]) {
    assert.deepEqual(readOutputs("7\n".repeat(bare), NAMES), { runs: new Map(), bare });
  }
});
