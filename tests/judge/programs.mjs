// The commands that start the programs in programs/, and ways to judge them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { build, root, run } from "../support/teenshark.mjs";

export const source = (name) => join(root, "tests/judge/programs", name);

// The interpreter itself, because a version manager's wrapper takes longer than the program.
export const python3 = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], {
  encoding: "utf8",
}).trim();

// Node would parse these certificates at every start, which takes longer than all the rest.
delete process.env.NODE_EXTRA_CA_CERTS;

export const c = (...mistakes) => [join(build, "tests/judge/solver"), ...mistakes];
export const python = (...mistakes) => [python3, "-S", source("solver.py"), ...mistakes];
export const node = (...mistakes) => [process.execPath, source("solver.mjs"), ...mistakes];
export const unruly = (habit, then = []) => [join(build, "tests/judge/unruly"), habit, ...then];

/** Judges on the suite alone, unless the flags say otherwise. */
export function judge(command, flags = [], options = {}) {
  return run(["judge", "--stress", "0", ...flags, "--", ...command], options);
}

/** The same, for the JSON report. */
export function report(command, flags = [], options = {}) {
  const { status, stdout, stderr } = judge(command, ["--json", ...flags], options);
  assert.equal(stderr, "");
  assert.match(stdout, /^\{.*\}\n$/);
  const parsed = JSON.parse(stdout);
  assert.equal(status, parsed.verdict === "accepted" ? 0 : 1);
  assert.equal(parsed.passed + parsed.failed, parsed.results.length);
  return parsed;
}
