// Builds the released commit from git, once for each build folder, and runs it beside today's.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { python3 } from "../../judge/programs.mjs";
import { must, scratchFolder } from "../../support/command.mjs";
import { binary, build, root } from "../../support/teenshark.mjs";

const COMMIT = "0fae771";

export const releasedSource = join(build, `release-${COMMIT}`);
export const releasedBuild = join(releasedSource, "build");
export const releasedBinary = join(releasedBuild, "teenshark");

// Test files run side by side, so the first to get the lock builds, and the others wait for it.
const BUILD = `test -e build/teenshark && exit
  git -C "$0" archive ${COMMIT} | tar -x
  cmake -S . -B build -DCMAKE_C_FLAGS_RELEASE=-O1
  cmake --build build --parallel ${availableParallelism()}`;
mkdirSync(releasedSource, { recursive: true });
must("flock", [".", "bash", "-eo", "pipefail", "-c", BUILD, root], { cwd: releasedSource });

/** Runs a command with today's build and then with the release, and returns both results. */
export function runEach(args, { input, env }) {
  // Python is found past any version manager, whose start would cost more than the runs.
  const PATH = dirname(python3) + delimiter + process.env.PATH;
  const variables = { ...process.env, PATH, ...env };
  const options = { input, env: variables, encoding: "utf8", timeout: 300_000 };
  return [binary, releasedBinary].map((program) => spawnSync(program, args, options));
}

/** Copies one of the release's solvers with each [old, new] replacement, and returns its path. */
export function releasedProgram(name, ...edits) {
  let text = readFileSync(join(releasedSource, "tests/judge/programs", name), "latin1");
  for (const [old, replacement] of edits) {
    assert.ok(text.includes(old), `${name} has no ${old}`);
    text = text.replace(old, () => replacement);
  }
  const path = join(scratchFolder(), name);
  writeFileSync(path, text, "latin1");
  return path;
}
