import assert from "node:assert/strict";
import { test } from "node:test";
import { samples } from "../../support/teenshark.mjs";
import { edited, lineOf } from "../sources.mjs";
import { assertFollowed, boardsIn, program, swimsOf, watchFile } from "./watching.mjs";

const boards = samples.slice(0, 2).map(({ input }) => input);

test("a grid of objects is followed, with the line of each move", () => {
  const text = program("Objects.java");
  const [{ log, output }] = watchFile("상어.java", text).runs;
  assert.equal(output, 33);
  assertFollowed(log);
  const [first] = swimsOf(boards[0]);
  const { line } = boardsIn(log).find(({ cells }) => cells === first);
  assert.equal(line, lineOf(text, "sea[r][c] = other"));
});

test("copies that are made for a call are followed, and an endless loop is ended", () => {
  const last = "System.out.println(hunt(cells, dirs, 0));";
  const text = edited("Main.java", [last, `if (hunt(cells, dirs, 0) != 33) for (;;) {}`]);
  const [whole, endless] = watchFile("Main.java", text, { boards }).runs;
  assertFollowed(whole.log);
  assert.ok(!whole.stopped && endless.stopped && endless.log.endsWith("\ncut\n"));
  assert.ok(endless.log.replaceAll("\n", " ").includes(swimsOf(boards[1])[14]));
});
