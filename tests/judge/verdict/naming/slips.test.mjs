// Programs written apart from the models are judged as a front end would judge them.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { serve } from "../../../support/teenshark.mjs";
import { RIGHT, WRONG } from "./programs.mjs";
import { pairs, SLIPS, UNEDITED } from "./slips.mjs";

const server = await serve();
after(server.stop);

async function call(path, body) {
  const request = body && { method: "POST", body: JSON.stringify(body) };
  return (await fetch(server.url + path, request)).json();
}

const { tests } = await call("/tests");
tests.push(...(await call("/generate", { seed: 1, count: 30 })).tests);

function run(program, entry) {
  try {
    return { ...entry, output: `${program(entry.board)}\n` };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { ...entry, crashed: true };
  }
}

const check = (program) => call("/check", { cases: tests.map((entry) => run(program, entry)) });
const named = async (program) => (await check(program)).likely_mistakes.map(({ codes }) => codes);

test("without their mistakes, the programs are right", async () => {
  for (const program of [...RIGHT, ...UNEDITED]) {
    assert.equal((await check(program)).verdict, "accepted");
  }
});

for (const [code, programs] of Object.entries({ ...WRONG, ...SLIPS })) {
  for (const [style, program] of programs.entries()) {
    test(`${code} is named in style ${style}`, async () => {
      assert.deepEqual(await named(program), [[code]]);
    });
  }
}

test("two slips in one program are named together", async () => {
  const program = pairs(["n <= 3", "n <= 2"], ["(at < 0) continue", "(at < 0) break"]);
  assert.deepEqual(await named(program), [["range2", "stops_at_eaten"]]);
});

test("a program that always crashes gets no name, however few its boards", async () => {
  for (const count of [1, 2, 3, 4, tests.length]) {
    const cases = tests.slice(0, count).map((entry) => ({ ...entry, crashed: true }));
    assert.deepEqual((await call("/check", { cases })).likely_mistakes, []);
  }
});
