// Edited copies of the programs in programs/, and ways to judge them as source files.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../support/command.mjs";
import { run } from "../support/teenshark.mjs";
import { python3, source } from "./programs.mjs";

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

const CP949 = { 상어: "\xbb\xf3\xbe\xee", "↑": "\xa1\xe8", "↓": "\xa1\xe9" };

/** As Korean Windows saves it: with CRLF, and in CP949. */
export const asOnWindows = (text) =>
  Buffer.from(text.replaceAll("\n", "\r\n").replace(/상어|↑|↓/g, (word) => CP949[word]), "latin1");

/** The right programs, with something to do first. */
export const pythonWith = (start) => edited("shark.py", ["rows = [", `${start}\nrows = [`]);
export const cWith = (start, ...edits) =>
  edited("shark.c", ["int main(void) {", `int main(void) { ${start}`], ...edits);

/**
 * A learner's folder with their file and any `beside` it, and options that run there with a TMPDIR
 * of their own.
 */
export function learner(name, content, { env = {}, beside = {} } = {}) {
  const home = scratchFolder();
  const [cwd, TMPDIR] = [join(home, "내 풀이"), join(home, "temporary files")];
  [cwd, TMPDIR].forEach((folder) => mkdirSync(folder));
  const files = { [name]: content, ...beside };
  for (const [file, bytes] of Object.entries(files)) {
    writeFileSync(join(cwd, file), bytes, { mode: file.endsWith(".sh") ? 0o755 : 0o644 });
  }
  return {
    options: { cwd, env: { ...process.env, LC_ALL: "C", PYTHON: python3, TMPDIR, ...env } },
    assertNothingLeft() {
      assert.deepEqual(readdirSync(TMPDIR), []);
      assert.deepEqual(readdirSync(cwd).sort(), Object.keys(files).sort());
      for (const [file, bytes] of Object.entries(files)) {
        assert.deepEqual(readFileSync(join(cwd, file)), Buffer.from(bytes));
      }
    },
  };
}

/** Judges on the suite alone, unless the flags say otherwise. */
export function judgeFile(name, content, flags = [], setting = {}) {
  const { options, assertNothingLeft } = learner(name, content, setting);
  const result = run(["judge", "--stress=0", "--jobs=3", name, ...flags], options);
  assertNothingLeft();
  assert.doesNotMatch(result.stdout + result.stderr, /temporary files|judged_source/);
  return { ...result, prose: result.stdout.replace(/\s+/g, " ") };
}

/** The same, for the JSON report. */
export function reportOnFile(name, content, flags = [], setting = {}) {
  const { status, stdout, stderr } = judgeFile(name, content, ["--json", ...flags], setting);
  assert.equal(stderr, "");
  const parsed = JSON.parse(stdout);
  assert.equal(status, parsed.verdict === "accepted" ? 0 : 1);
  return parsed;
}

export function assertAccepted(name, content, setting = {}, inputFiles = []) {
  const { verdict, passed, input_files, sanitizer } = reportOnFile(name, content, [], setting);
  assert.deepEqual([verdict, passed, input_files, sanitizer], ["accepted", 64, inputFiles, null]);
}

/** The JSON for a file that gets no report, whose message is on stderr too. */
export function refusalOf(name, content, setting = {}) {
  const { status, stdout, stderr } = judgeFile(name, content, ["--json"], setting);
  const refusal = JSON.parse(stdout);
  assert.equal(status, 2);
  assert.ok(stderr.startsWith(`teenshark: ${refusal.message.split("\n")[0]}\n`), stderr);
  return refusal;
}

/** Spoils the statement `old` of a program. The error must be shown once, at its line. */
export function assertCompileError(name, program, old) {
  const text = edited(program, [old, `${old} + ; // oops`]);
  const { verdict, message } = refusalOf(name, text);
  assert.equal(verdict, "compile_error");
  assert.ok(message.startsWith(`${name} doesn't compile:\n`), message);
  assert.match(message, new RegExp(`${name}(:|", line )${lineOf(text, "oops")}\\b`));
  assert.equal(message.match(/oops/g).length, 1);
}
