// The comparison with the release means something only if it can fail.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertKept } from "./kept.mjs";

const greedy = { codes: ["greedy"], matched: 2, explanation: "Too greedy." };
const finding = { code: "wrong_swim", fish: 9, expected: { score: 7 } };
const released = { got: null, moves: [{ row: 0 }], detail: "Wrong.", likely_mistakes: [greedy] };

test("fields and mistakes may be added, and sentences reworded", () => {
  const likely_mistakes = [{ codes: ["new"] }, { ...greedy, explanation: "Greedy." }];
  assertKept({ got: null, moves: [{ row: 0, col: 0 }], detail: "No.", likely_mistakes }, released);
});

test("a finding may say something else, with the same fields", () => {
  const other = { code: "wrong_board", fish: null, expected: { score: 9 }, before: null };
  assertKept({ finding: other }, { finding });
  for (const broken of [null, { ...finding, fish: "9" }, { ...finding, expected: {} }]) {
    assert.throws(() => assertKept({ finding: broken }, { finding }), assert.AssertionError);
  }
  assert.throws(() => assertKept({ finding }, { finding: null }), assert.AssertionError);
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
