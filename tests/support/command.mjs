// Runs other programs for tests.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Runs a program, fails unless its exit status is 0, and returns its stdout. */
export function must(program, args, options = {}) {
  const limits = { timeout: 900_000, maxBuffer: 1 << 28 };
  const result = spawnSync(program, args, { encoding: "utf8", ...limits, ...options });
  assert.ifError(result.error);
  const output = result.stdout.slice(-4000) + result.stderr.slice(-4000);
  assert.equal(result.status, 0, `${program} ${args.join(" ")}\n${output}`);
  return result.stdout;
}

const folders = [];
process.on("exit", () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** Makes a folder that is removed when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "teenshark-"));
  folders.push(folder);
  return folder;
}
