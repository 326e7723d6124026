// The judge image, run by the very command that docs/deploying.md gives.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { edited, lineOf } from "../../judge/sources.mjs";
import { scratchFolder } from "../../support/command.mjs";
import { root } from "../../support/teenshark.mjs";
import { asUrl, EARLY_TURN, shortWay, swapLine } from "../site/guide.mjs";
import { dockerFunction, judgeImage, podman } from "./engine.mjs";

const manual = readFileSync(join(root, "docs/deploying.md"), "utf8");
const [command] = manual.match(/^docker run .* teenshark-judge judge (?=shark\.py$)/m);

/** Returns what the command prints about a file. */
function judgeWith(flags, name, text) {
  const cwd = scratchFolder();
  chmodSync(cwd, 0o755);
  writeFileSync(join(cwd, name), text);
  const script = `${dockerFunction}\n${command} --stress 0 ${flags} ${name}`;
  const { stdout, stderr } = spawnSync("sh", ["-c", script], { cwd, encoding: "utf8" });
  assert.ok(stdout, stderr);
  return stdout;
}

const judge = (name, text) => JSON.parse(judgeWith("--json", name, text));

const TURN = "if (fish == 9) dirs[9] = (dirs[9] + 1) % 8;";
for (const [name, text] of [
  ["shark.c", edited("shark.c", ["int to;", `int to; ${TURN}`])],
  ["shark.cpp", edited("shark.c", ["int to;", `int to; ${TURN}`])],
  ["Main.java", edited("Main.java", ["continue;", `continue; ${TURN}`])],
]) {
  test(`the judge image finds the wrong step in ${name}`, () => {
    const { verdict, finding } = judge(name, text);
    assert.deepEqual([verdict, finding.code, finding.fish], ["wrong_answer", "wrong_swim", 9]);
    // Any line from the early turn to the end of that fish's swap is true.
    const linesOn = finding.source_line - lineOf(text, TURN);
    assert.ok(linesOn >= 0 && linesOn <= 5, `line ${finding.source_line}`);
  });
}

test("a site that takes the guide's short way gets the step and its line", async (t) => {
  const bin = scratchFolder();
  writeFileSync(join(bin, "docker"), `#!/bin/sh\n${dockerFunction}\ndocker "$@"`, { mode: 0o755 });
  const { PATH } = process.env;
  process.env.PATH = bin + delimiter + PATH;
  t.after(() => (process.env.PATH = PATH));

  const site = await import(asUrl(shortWay));
  const { finding, board } = await site.judge("python", edited("shark.py", EARLY_TURN));
  assert.deepEqual([finding.code, finding.fish, finding.source_line], ["wrong_swim", 9, swapLine]);
  assert.equal(parseInt(board), finding.meals[0]);
  assert.equal((await site.judge("c", "int main(")).verdict, "compile_error");
});

test("it accepts right JavaScript", () => {
  assert.equal(judge("shark.js", edited("shark.js")).verdict, "accepted");
});

test("its sanitizers name a line", () => {
  const text = edited("shark.c", ["int dirs[17] = {0};", "int dirs[16] = {0};"]);
  assert.equal(judge("shark.c", text).sanitizer.source_line, lineOf(text, "dirs[fish] = d - 1"));
});

test("a program in it has no root, no capability, no network and no disk to write", () => {
  const report = `import os, socket, sys
status = dict(line.split(":", 1) for line in open("/proc/self/status"))
read_only = [bool(os.statvfs(path).f_flag & os.ST_RDONLY) for path in ("/", "/work")]
interfaces = [name for _, name in socket.if_nameindex()]
sys.exit(f"seen {os.getuid()} {int(status['CapBnd'], 16)} {interfaces} {read_only}")`;
  const seen = judgeWith("", "report.py", report);
  assert.ok(seen.includes("seen 65532 0 ['lo'] [True, True]"), seen);
});

test("its label has the version", () => {
  const [{ Labels }] = JSON.parse(podman(["image", "inspect", judgeImage]));
  const script = `${dockerFunction}\n${command.replace(/judge $/, "--version")}`;
  const { stdout } = spawnSync("sh", ["-c", script], { encoding: "utf8" });
  assert.equal(stdout, `teenshark ${Labels["org.opencontainers.image.version"]}\n`);
});
