// A newcomer's first commands, in a new clone.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { must, scratchFolder } from "../../support/command.mjs";
import { freePort } from "../../support/port.mjs";
import { until } from "../../support/teenshark.mjs";
import { cloneProject } from "../clone.mjs";

const copy = cloneProject(join(scratchFolder(), "with a space"));

/** Returns the curl line that scripts/run suggests, and the status of an extra. */
async function followCurlLine(t, args, env) {
  const child = spawn(join(copy, "scripts/run"), args, { env: { ...process.env, ...env } });
  t.after(() => child.kill("SIGKILL"));
  let stderr = "";
  child.stderr.on("data", (text) => (stderr += text));
  const [line] = await until(() => {
    assert.equal(child.exitCode, null, stderr);
    return stderr.match(/curl .*\n/);
  }, 300);
  assert.equal(must("sh", ["-c", line]), '{"max_score":33}\n');
  const extra = await fetch(new URL("/extras/pyodide/LICENSE", line.match(/http[^']+/)[0]));
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "close"), [0, null]);
  return { line, extra: extra.status };
}

test("scripts/run serves without the extras if npm fails", async (t) => {
  const bin = scratchFolder();
  writeFileSync(join(bin, "npm"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  const env = { PATH: `${bin}:${process.env.PATH}` };
  assert.equal((await followCurlLine(t, ["--port", "0"], env)).extra, 404);
});

test("scripts/run serves the extras, and prints a curl line with the port it got", async (t) => {
  assert.equal((await followCurlLine(t, ["--port", "0"])).extra, 200);
});

for (const variable of ["PORT", "TEENSHARK_PORT"]) {
  test(`scripts/run honours ${variable}`, async (t) => {
    const port = await freePort();
    const { line } = await followCurlLine(t, [], { [variable]: port });
    assert.ok(line.includes(`:${port}/`));
  });
}

/** Runs a script on a system that has only a shell's basics and the given one-line programs. */
function onBareSystem(script, programs) {
  const bin = scratchFolder();
  for (const name of ["bash", "dirname", "env", "sort"]) {
    symlinkSync(must("which", [name]).trim(), join(bin, name));
  }
  for (const [name, body] of Object.entries(programs)) {
    writeFileSync(join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }
  return spawnSync(join(copy, script), { env: { PATH: bin }, encoding: "utf8" });
}

test("without apt, scripts/run lists what is missing, which is neither Check nor Node", () => {
  const { status, stderr } = onBareSystem("scripts/run", { cc: "", make: "" });
  assert.equal(status, 1);
  assert.match(stderr, /: cmake pkg-config libmicrohttpd-dev libcjson-dev\n$/);
});

test("with apt, it installs only what is missing, and says so", () => {
  const programs = { cc: "", make: "", "pkg-config": "", sudo: '"$@"', "apt-get": 'echo "$*" >&2' };
  const { stderr } = onBareSystem("scripts/run", programs);
  assert.match(stderr, /^Installing cmake\nupdate.*\ninstall( -\S+)* cmake\n/);
});

test("scripts/test refuses a Node that is too old", () => {
  const tools = "cc make cmake pkg-config curl g++ git python3".split(" ");
  const programs = Object.fromEntries(tools.map((name) => [name, ""]));
  const { status, stderr } = onBareSystem("scripts/test", { ...programs, node: "echo v18.9.1" });
  assert.equal(status, 1);
  assert.match(stderr, /need Node v18\.19\.0 or later.* is v18\.9\.1\n$/);
});
