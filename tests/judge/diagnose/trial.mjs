// Runs trial.py, and makes tests of its tallies.
import assert from "node:assert/strict";
import { join } from "node:path";
import { must } from "../../support/command.mjs";
import { build, root } from "../../support/teenshark.mjs";

const here = join(root, "tests/judge/diagnose");

/**
 * Returns the totals for prints and for the watcher. Each solver gives `runs` printed logs and
 * `watched` watched ones. With no `solvers`, all are tried.
 */
export function trial(which, { runs, watched, solvers = [] }) {
  const options = [`--runs=${runs}`, `--watched=${watched}`];
  const paths = solvers.map((name) => join(here, "solvers", name));
  const command = ["-B", join(here, "trial.py"), build, which, ...options, ...paths];
  const tallies = Object.entries(JSON.parse(must("python3", command)));
  const totalOf = (kind) => {
    const some = tallies.filter(([name]) => name.endsWith(kind)).map(([, tally]) => tally);
    const sum = (key) => some.reduce((total, tally) => total + tally[key], 0);
    const untrue = some.flatMap((tally) => tally.untrue);
    return { runs: sum("runs"), wrong: sum("wrong"), placed: sum("placed"), untrue };
  };
  return { prints: totalOf("prints"), watcher: totalOf("watched"), rare: totalOf("lookalikes") };
}

/** Of the logs that have a wrong board, at least `share` must get the right round. */
export function assertTrueAndPlaced({ runs, wrong, placed, untrue }, share) {
  assert.deepEqual(untrue.slice(0, 3), []);
  assert.ok(wrong > runs / 2, `only ${wrong} of ${runs} logs have a wrong board`);
  assert.ok(placed >= share * wrong, `only ${placed} of ${wrong} get the right round`);
}
