// What wrong programs do, as cases for /check and requests for /diagnose.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../../support/command.mjs";
import { casePath, readCase, root, samples } from "../../support/teenshark.mjs";

const first = { row: 0, col: 0 };

/** On the first sample, as [a case's fields, its verdict, its hint]. */
export const outcomes = [
  [{ output: "33\n", crashed: false }, "accepted"],
  [{ output: -1 }, "wrong_answer"],
  [{ crashed: true }, "runtime_error"],
  [{ exceeded: "time" }, "time_limit"],
  [{ exceeded: "memory", crashed: false }, "memory_limit"],
  [{ exceeded: "output", output: null, moves: null }, "output_limit"],
  [{ output: "" }, "wrong_answer", "no_output"],
  [{ output: "done" }, "wrong_answer", "no_number"],
  [{ output: "round 1\n33" }, "wrong_answer", "extra_output"],
  [{ output: 33.5 }, "wrong_answer", "number_format"],
  [{ moves: [{ row: -1, col: 4 }] }, "wrong_answer", "illegal_move"],
  [{ moves: [first, { row: 1, col: 1 }] }, "wrong_answer", "losing_move"],
  [{ moves: [{ ...first, fish: 8 }] }, "wrong_answer", "misstated_move"],
  [{ moves: [{ fish: 7 }, { fish: 15 }, { fish: 11 }] }, "accepted"],
  [{ moves: [{ fish: 7 }, { fish: 7 }] }, "wrong_answer", "illegal_move"],
  [{ moves: [] }, "wrong_answer", "unfinished_line"],
];

/** The score of the game in which `choose` picks each meal from the legal ones. */
async function play(ok, board, choose) {
  let round = await ok("POST /step", board);
  while (!round.done) {
    const { state, legal_moves } = round;
    round = await ok("POST /step", { state, move: choose(legal_moves) });
  }
  return round.state.score;
}

const biggest = (moves) => moves.toSorted((a, b) => b.fish - a.fish)[0];
const smallest = (moves) => moves.toSorted((a, b) => a.fish - b.fish)[0];

/** For each symptom, the cases of a program that shows it. `ok` calls the service. */
export async function casesWithSymptoms(ok) {
  const { tests } = await ok("POST /generate", { seed: 1, count: 24, profile: "long" });
  const casesOf = (outputOf) =>
    Promise.all(tests.map(async (test, i) => ({ ...test, output: await outputOf(test, i) })));
  return {
    constant_output: await casesOf(() => 33),
    never_ran: await casesOf(() => ""),
    backtracking: await casesOf(({ answer }, i) => answer + 1 + (i % 7)),
    loses_lines: await casesOf(({ board }, i) => play(ok, board, i % 2 ? biggest : smallest)),
    near_mistake: await casesOf(({ board }, i) => (i === 0 ? 1000 : play(ok, board, biggest))),
  };
}

/** The watcher's log of a program in tests/cases/findings. */
export function watchedLog(program, input) {
  const log = join(scratchFolder(), "log");
  const watcher = join(root, "src/judge/watch/watcher.py");
  spawnSync("python3", ["-B", watcher, casePath(`findings/${program}`), log], {
    input,
    env: { ...process.env, TEENSHARK_BRIEF: "1" },
  });
  return readFileSync(log, "utf8");
}

const [, ...logRows] = readCase("logs/expected.tsv").trim().split("\n");
const { board } = samples[0];
const AFTER_ROUND_1 = "0 2 9 10\n6 12 1 14\n16 5 15 13\n3 4 11 8\n";
const AFTER_8 = "12 9 10 14\n16 6 0 1\n5 2 13 15\n3 4 11 0\n";
const afterRound1 = (grid) => ({ board, log: `${AFTER_ROUND_1}\n${grid}` });

/** Requests for /diagnose, as [the request, the finding's code or null]. */
export const logs = [
  ...logRows.map((row) => {
    const [file, sample, output, code] = row.split("\t");
    const request = { board: samples[sample - 1].input, log: readCase(`logs/${file}`), output };
    return [request, code === "null" ? null : code];
  }),
  [{ board, log: "" }, "no_grids"],
  [{ board, log: AFTER_ROUND_1, output: null }, null],
  [{ board, log: AFTER_ROUND_1, output: "depth 3 done" }, null],
  [{ board, log: AFTER_ROUND_1, output: "depth 3\n30\n" }, "wrong_score"],
  // The input, with its rows and columns exchanged.
  [{ board, log: "7 3 6 16\n2 1 13 8\n15 14 4 5\n9 10 11 12\n" }, "wrong_start"],
  // Fish 15 is eaten, but comes back in the cell that the shark left.
  [afterRound1("15 2 9 10\n6 12 1 14\n16 5 0 13\n3 4 11 8\n"), "wrong_meal"],
  // The shark faces down and right, but eats fish 9 in its own row, and the fish swim.
  [afterRound1("12 10 0 14\n16 6 0 1\n5 2 13 8\n3 4 11 15\n"), "illegal_move"],
  // The next branch eats in fish 15's cell, but on the board that the last one left.
  [afterRound1(`${AFTER_8}\n${AFTER_8.replace("13", "0")}`), "bad_restore"],
];
