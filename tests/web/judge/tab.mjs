// What the tests of the judge tab share: programs to paste, and the extras.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../support/teenshark.mjs";

export const EXTRAS = join(root, "build/extras");

/** Gives the extras to every server that this process starts. scripts/test has fetched them. */
export const useExtras = () => (process.env.TEENSHARK_EXTRAS = EXTRAS);

export const RIGHT = readFileSync(new URL("shark.py", import.meta.url), "utf8");

export function changed(source, from, to) {
  assert.ok(source.includes(from), from);
  return source.replace(from, to);
}

/** The number of the line that holds some text. */
export const lineOf = (source, text) =>
  source.split("\n").findIndex((line) => line.includes(text)) + 1;

/** A bug that no catalogue lists: fish never swim into the top row. */
export const WRONG = changed(RIGHT, "if 0 <= y < 4", "if 0 < y < 4");
/** The line on which that program moves a fish. */
export const SWAP = "sea[r][c], sea[y][x] = sea[y][x], [fish, d]";
