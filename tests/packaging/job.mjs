// The whole job, which every way of getting teenshark must be able to do.
import assert from "node:assert/strict";
import { samples } from "../support/teenshark.mjs";

/** A program that every board fails. C needs only the compiler that a build needs too. */
export const WRONG_PROGRAMS = {
  "wrong.c": '#include <stdio.h>\nint main(void) { puts("0"); }\n',
  "wrong.py": "print(0)\n",
};

export function assertJudged(json) {
  const { verdict, passed, counterexample } = JSON.parse(json);
  assert.deepEqual([verdict, passed, counterexample.got], ["wrong_answer", 0, 0]);
}

/** The service at this address solves, steps, and has the extras with their licences. */
export async function assertServes(url) {
  const post = async (path, body) => (await fetch(url + path, { method: "POST", body })).json();
  for (const { input, answer } of samples) {
    assert.deepEqual(await post("/solve", input), { max_score: answer });
  }
  const { state, eaten } = await post("/step", samples[0].input);
  const next = await post("/step", JSON.stringify({ state, move: { row: 2, col: 2 } }));
  assert.deepEqual([eaten.fish, next.eaten.fish, next.eaten.score], [7, 15, 22]);

  for (const [name, content] of [
    ["pyodide/pyodide.asm.wasm", /^.asm/],
    ["pyodide/pyodide.asm.mjs", /export default/],
    ["pyodide/LICENSE", /Mozilla Public License/],
    ["swagger-ui/swagger-ui-bundle.js", /SwaggerUIBundle/],
    ["swagger-ui/LICENSE", /Apache License/],
  ]) {
    const reply = await fetch(`${url}/extras/${name}`);
    assert.equal(reply.status, 200, name);
    assert.ok(content.test(await reply.text()), name);
  }
}
