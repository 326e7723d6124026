// The comparison with the release means something only if it can fail.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertKept } from "./kept.mjs";

const greedy = { codes: ["greedy"], matched: 2, explanation: "Too greedy." };
const released = { got: null, moves: [{ row: 0 }], detail: "Wrong.", likely_mistakes: [greedy] };

test("fields and mistakes may be added, and sentences reworded", () => {
  const likely_mistakes = [{ codes: ["new"] }, { ...greedy, explanation: "Greedy." }];
  assertKept({ got: null, moves: [{ row: 0, col: 0 }], detail: "No.", likely_mistakes }, released);
});

for (const change of [
  { got: undefined },
  { got: 0 },
  { moves: [{ row: "0" }] },
  { moves: [{ row: 0 }, { row: 1 }] },
  { moves: { 0: { row: 0 } } },
  { moves: null },
  { detail: "" },
  { likely_mistakes: [] },
  { likely_mistakes: [{ ...greedy, matched: 1 }] },
]) {
  test(`${JSON.stringify(change)} is a break`, () => {
    assert.throws(() => assertKept({ ...released, ...change }, released), assert.AssertionError);
  });
}
