// Programs written apart from the models are judged as a front end would judge them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../support/teenshark.mjs";
import { RIGHT, WRONG } from "./programs.mjs";

function run(program, entry) {
  try {
    return { ...entry, output: `${program(entry.board)}\n` };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { ...entry, crashed: true };
  }
}

test("each mistake is named in each of its styles", async (t) => {
  const server = await serve();
  t.after(server.stop);
  const call = async (path, body) => {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    return (await fetch(server.url + path, request)).json();
  };
  const { tests } = await call("/tests");
  tests.push(...(await call("/generate", { seed: 1, count: 30 })).tests);
  const check = (program) => call("/check", { cases: tests.map((entry) => run(program, entry)) });

  for (const program of RIGHT) assert.equal((await check(program)).verdict, "accepted");
  for (const [code, programs] of Object.entries(WRONG)) {
    for (const [style, program] of programs.entries()) {
      const named = (await check(program)).likely_mistakes.map(({ codes }) => codes);
      assert.deepEqual(named, [[code]], `${code}, style ${style}`);
    }
  }
});
