// What the edit tab makes of pasted text, before the service sees it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { recognise } from "../../../src/web/playground/pasted.js";
import { samples } from "../../support/teenshark.mjs";

const POSITION = `0 0 2 5 4 3 0 0
0 0 0 0 0 0 0 0
0 0 0 0 9 3 0 0
0 0 0 0 0 0 0 0
shark at (0, 0) facing 7, score 100
`;
const EMPTY = [null, null, null, null];
const STATE = {
  board: [[null, [2, 5], [4, 3], null], EMPTY, [null, null, [9, 3], null], EMPTY],
  shark: { row: 0, col: 0, direction: 7 },
  score: 100,
};

test("a position is found among other text", () => {
  for (const text of [
    POSITION,
    POSITION.replaceAll("\n", "\r\n"),
    POSITION.replace(/^/gm, "> "),
    `Round 12\n${POSITION}Why is this 115?`,
    `\`\`\`\n${POSITION}\`\`\``,
  ]) {
    assert.deepEqual(JSON.parse(recognise(text).request), { state: STATE }, text);
  }
});

test("a position from within a round, or one of several, is not opened", () => {
  assert.deepEqual(recognise(`Title\n${POSITION}fish 4 swims next\n`), { nextFish: 4 });
  assert.deepEqual(recognise(POSITION + POSITION), {});
});

test("a link is found among other text, whichever server made it", () => {
  const fragment = `#board=${samples[0].board}&mode=play&moves=22&at=3`;
  for (const text of [`http://a.example/${fragment}`, `[see](https://a.example/b/${fragment}).`]) {
    assert.deepEqual(recognise(text), { fragment }, text);
  }
  const reordered = `#mode=play&board=${samples[0].board}`;
  assert.deepEqual(recognise(`127.0.0.1:8080/${reordered}`), { fragment: reordered });
});

test("anything else goes to the service as it stands", () => {
  for (const text of [
    "",
    `#board=input()\n${samples[0].input}`,
    `https://a.example/#top\n${samples[0].input}`,
    POSITION.replace("0 0 2 5", "0 2 5"),
    POSITION.replace("0 0 2 5", "-1 0 2 5"),
  ]) {
    assert.deepEqual(recognise(text), { request: text }, text);
  }
});
