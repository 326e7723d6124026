// Edited copies of the programs in programs/, and ways to judge them as source files.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../support/command.mjs";
import { run } from "../support/teenshark.mjs";
import { source } from "./programs.mjs";

/** A program's text after each [old, new] replacement. */
export function edited(name, ...edits) {
  let text = readFileSync(source(name), "utf8");
  for (const [old, replacement] of edits) {
    assert.ok(text.includes(old), `${name} has no ${old}`);
    text = text.replace(old, () => replacement);
  }
  return text;
}

export const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split("\n").length;

/** A learner's folder with one file, and options that run there with a TMPDIR of their own. */
export function learner(name, content, variables = {}) {
  const home = scratchFolder();
  const [cwd, TMPDIR] = [join(home, "내 풀이"), join(home, "temporary files")];
  [cwd, TMPDIR].forEach((folder) => mkdirSync(folder));
  writeFileSync(join(cwd, name), content);
  return {
    options: { cwd, env: { ...process.env, LC_ALL: "C", TMPDIR, ...variables } },
    assertNothingLeft() {
      assert.deepEqual([readdirSync(cwd), readdirSync(TMPDIR)], [[name], []]);
      assert.deepEqual(readFileSync(join(cwd, name)), Buffer.from(content));
    },
  };
}

/** Judges on the suite alone, unless the flags say otherwise. */
export function judgeFile(name, content, flags = [], variables = {}) {
  const { options, assertNothingLeft } = learner(name, content, variables);
  const result = run(["judge", "--stress=0", "--jobs=3", name, ...flags], options);
  assertNothingLeft();
  assert.doesNotMatch(result.stdout + result.stderr, /temporary files|solution\.\w/);
  return { ...result, prose: result.stdout.replace(/\s+/g, " ") };
}

/** The same, for the JSON report. */
export function reportOnFile(name, content, flags = []) {
  const { status, stdout, stderr } = judgeFile(name, content, ["--json", ...flags]);
  assert.equal(stderr, "");
  const parsed = JSON.parse(stdout);
  assert.equal(status, parsed.verdict === "accepted" ? 0 : 1);
  return parsed;
}
