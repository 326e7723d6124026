// The judge image, run by the very command that docs/deploying.md gives.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { edited, lineOf } from "../../judge/sources.mjs";
import { scratchFolder } from "../../support/command.mjs";
import { root } from "../../support/teenshark.mjs";
import { dockerFunction, judgeImage, podman } from "./engine.mjs";

const manual = readFileSync(join(root, "docs/deploying.md"), "utf8");
const [command] = manual.match(/^docker run .* teenshark-judge judge (?=shark\.py$)/m);

function judge(name, text) {
  const cwd = scratchFolder();
  chmodSync(cwd, 0o755);
  writeFileSync(join(cwd, name), text);
  const script = `${dockerFunction}\n${command} --json --stress 0 ${name}`;
  const { stdout, stderr } = spawnSync("sh", ["-c", script], { cwd, encoding: "utf8" });
  assert.ok(stdout, stderr);
  return JSON.parse(stdout);
}

// In each, fish 9 turns once before it looks ahead. The last text is in the line that does it.
const EARLY_TURN = ["int to;", "int to;\nif (fish == 9) dirs[fish] = (dirs[fish] + 1) % 8;"];
for (const [name, text, line] of [
  ["shark.py", edited("shark.py", ["range(8)", "range(fish == 9, 9)"]), "board[r][c], board"],
  ["shark.c", edited("shark.c", EARLY_TURN), "fish == 9"],
  ["shark.cpp", edited("shark.c", EARLY_TURN), "fish == 9"],
  [
    "Main.java",
    edited("Main.java", ["continue;", "continue;\nif (fish == 9) dirs[9] = (dirs[9] + 1) % 8;"]),
    "fish == 9",
  ],
]) {
  test(`the judge image finds the wrong step in ${name}`, () => {
    const { verdict, finding } = judge(name, text);
    assert.deepEqual([verdict, finding.code, finding.fish], ["wrong_answer", "wrong_swim", 9]);
    const swap = lineOf(text, line);
    assert.ok(finding.source_line >= swap && finding.source_line <= swap + 6, finding.source_line);
  });
}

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
  const seen = JSON.stringify(judge("report.py", report));
  assert.ok(seen.includes("seen 65532 0 ['lo'] [True, True]"), seen.slice(-2000));
});

test("its label has the version", () => {
  const [{ Labels }] = JSON.parse(podman(["image", "inspect", judgeImage]));
  const script = `${dockerFunction}\n${command.replace(/judge $/, "--version")}`;
  const { stdout } = spawnSync("sh", ["-c", script], { encoding: "utf8" });
  assert.equal(stdout, `teenshark ${Labels["org.opencontainers.image.version"]}\n`);
});
