// Runs trial.py. TRIAL_SCALE multiplies the number of boards, for a longer trial than the tests'.
import { join } from "node:path";
import { must } from "../../support/command.mjs";
import { build, root } from "../../support/teenshark.mjs";

/** Returns the totals over all solvers or bugs, and each one's tally by its name. */
export function trial(which, how, boards) {
  const count = Math.round(boards * Number(process.env.TRIAL_SCALE ?? 1));
  const size = how ? [how, String(count)] : [];
  const script = join(root, "tests/judge/diagnose/trial.py");
  const program = join(build, "tests/judge/diagnose/diagnose_many");
  const tallies = JSON.parse(must("python3", ["-B", script, program, which, ...size]));
  const all = Object.values(tallies);
  const total = (key) => all.reduce((sum, tally) => sum + tally[key], 0);
  const misses = all.flatMap((tally) => tally.misses);
  const [runs, named, misnamed] = ["runs", "named", "misnamed"].map(total);
  return { runs, named, misnamed, misses, tallies };
}
