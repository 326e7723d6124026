// Watches a source file, and checks a log against a game that is played here from the statement.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { must } from "../../support/command.mjs";
import { build, root, samples } from "../../support/teenshark.mjs";
import { learner } from "../sources.mjs";

export const program = (name) =>
  readFileSync(join(root, "tests/judge/watch/programs", name), "utf8");

/** Returns { obstacle, runs }, with a { log, output, stopped } for each board. */
export function watchFile(name, text, { boards = [samples[0].input], env = {} } = {}) {
  const { options, assertNothingLeft } = learner(name, text, { env });
  const tool = join(build, "tests/judge/watch/watch_boards");
  const printed = must(tool, [name], { ...options, input: boards.join("\n") });
  assertNothingLeft();
  return JSON.parse(printed);
}

/** Each board of a log, as its source line and its 16 cells with spaces between them. */
export const boardsIn = (log) =>
  [...log.matchAll(/^line (\d+)\n((?:.+\n){4})/gm)].map(([, line, rows]) => ({
    line: Number(line),
    cells: rows.trim().replaceAll("\n", " "),
  }));

const ROW_STEPS = [0, -1, -1, 0, 1, 1, 1, 0, -1];
const COLUMN_STEPS = [0, 0, -1, -1, -1, 0, 1, 1, 1];

function ahead(cell, direction, steps) {
  const row = Math.floor(cell / 4) + ROW_STEPS[direction] * steps;
  const column = (cell % 4) + COLUMN_STEPS[direction] * steps;
  return [row, column].every((place) => place >= 0 && place < 4) ? row * 4 + column : -1;
}

/** The board after every swim of every line of play, in the order of a depth-first search. */
export function swimsOf(input) {
  const numbers = input.trim().split(/\s+/).map(Number);
  const swims = [];
  function play(before, shark) {
    const cells = before.map((cell) => cell && [...cell]);
    const [, heading] = cells[shark];
    cells[shark] = null;
    for (let fish = 1; fish <= 16; fish++) {
      const from = cells.findIndex((cell) => cell?.[0] === fish);
      if (from < 0) continue;
      while ([-1, shark].includes(ahead(from, cells[from][1], 1))) {
        cells[from][1] = (cells[from][1] % 8) + 1;
      }
      const to = ahead(from, cells[from][1], 1);
      [cells[from], cells[to]] = [cells[to], cells[from]];
      swims.push(cells.map((cell) => cell?.join(",") ?? ".").join(" "));
    }
    for (const steps of [1, 2, 3]) {
      if (cells[ahead(shark, heading, steps)]) play(cells, ahead(shark, heading, steps));
    }
  }
  play(Array.from({ length: 16 }, (_, cell) => numbers.slice(2 * cell, 2 * cell + 2)), 0);
  return swims;
}

/** The log must have every swim, in order, and no more than a few boards from one to the next. */
export function assertFollowed(log, input = samples[0].input) {
  const boards = boardsIn(log).map(({ cells }) => cells);
  let next = 0;
  for (const swim of swimsOf(input)) {
    const found = boards.indexOf(swim, next);
    assert.ok(found >= 0, `the log lacks ${swim} after board ${next}`);
    assert.ok(found - next <= 16, `too many boards before ${swim}`);
    next = found + 1;
  }
  assert.ok(!log.endsWith("cut\n"));
}
