// The image that `docker build .` gives.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { must, scratchFolder } from "../../support/command.mjs";
import { freePort } from "../../support/port.mjs";
import { root, samples, until } from "../../support/teenshark.mjs";
import { assertServes } from "../job.mjs";
import { buildImage, mountImage, podman, runnable, tryPodman, words } from "./engine.mjs";

const image = buildImage("teenshark");
const lockedDown = [
  ...runnable,
  ...words(`--network host --read-only --read-only-tmpfs=false --cap-drop ALL
    --security-opt no-new-privileges`),
];

/** Starts the image's own command. The network is the host's, so it listens on loopback only. */
async function start(t, options = [], args = []) {
  const port = await freePort();
  const address = ["--env", "TEENSHARK_HOST=127.0.0.1", "--env", `PORT=${port}`];
  const settings = [...lockedDown, ...address, ...options];
  const id = podman(["run", "--detach", ...settings, image, ...args]).trim();
  t.after(() => podman(["rm", "--force", id]));
  const url = `http://127.0.0.1:${port}`;
  const inspect = () => JSON.parse(podman(["inspect", id]))[0];
  await until(() => {
    const { Running, ExitCode } = inspect().State;
    assert.ok(Running, `the server ended with status ${ExitCode}`);
    return fetch(`${url}/healthz`).catch(() => false);
  });
  const status = () => readFileSync(`/proc/${inspect().State.Pid}/status`, "utf8");
  return { id, url, inspect, status };
}

test("the image is under 30 MB", (t) => {
  const [{ Size }] = JSON.parse(podman(["image", "inspect", image]));
  t.diagnostic(`${(Size / 1e6).toFixed(1)} MB`);
  assert.ok(Size < 30e6, `${Size} bytes`);
});

test("its labels say what it is", () => {
  const [{ Labels }] = JSON.parse(podman(["image", "inspect", image]));
  const label = (name) => Labels[`org.opencontainers.image.${name}`];
  const version = podman(["run", "--rm", ...lockedDown, image, "--version"]);
  assert.equal(`${label("title")} ${label("version")}\n`, version);
  assert.equal(label("revision"), "abc123");
});

test("scanners can tell its system and its libraries", (t) => {
  const files = mountImage(t, image);
  const read = (path) => readFileSync(join(files, path), "utf8");
  assert.match(read("etc/os-release"), /^ID=debian$/m);
  assert.match(read("etc/debian_version"), /^\d+\./);
  assert.match(read("var/lib/dpkg/status.d/libc6"), /^Version: /m);
  assert.ok(read("usr/share/doc/libc6/copyright"));
});

test("a failed download fails the build, and EXTRAS=no goes without", (t) => {
  const bin = scratchFolder();
  for (const name of ["node", "npm"]) {
    writeFileSync(join(bin, name), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  }
  const brokenNpm = ["--volume", `${bin}:/usr/local/bin:ro`];
  // What the build prints, as opposed to its echo of the Dockerfile's line, starts a line.
  const advice = /^Can't download the extras.*--build-arg EXTRAS=no$/m;
  assert.throws(() => buildImage("none", "--no-cache", "--target=extras", ...brokenNpm), advice);

  const files = mountImage(t, buildImage("bare", "--build-arg", "EXTRAS=no", ...brokenNpm));
  assert.ok(existsSync(join(files, "usr/bin/teenshark")));
  assert.ok(!existsSync(join(files, "usr/share/teenshark")));
});

test("it takes the flags of serve, with or without that word", async (t) => {
  for (const args of ["--threads 7", "serve --threads 7"]) {
    const { url } = await start(t, [], words(args));
    assert.match(await (await fetch(`${url}/metrics`)).text(), /^teenshark_threads 7$/m);
  }
});

test("it answers over IPv6 and IPv4 by default", async (t) => {
  const alone = lockedDown.map((word) => (word === "host" ? "none" : word));
  const id = podman(["run", "--detach", ...alone, image]).trim();
  t.after(() => podman(["rm", "--force", id]));
  for (const host of ["::1", "127.0.0.1"]) {
    const check = ["exec", id, "/usr/bin/teenshark", "healthcheck", "--host", host];
    await until(() => tryPodman(check).status === 0);
  }
});

test("it does its job read-only, with no root and no capabilities", async (t) => {
  const { url, status } = await start(t, ["--memory", "320m"]);
  await assertServes(url);
  assert.match(status(), /^Uid:(\t65532){4}$/m);
  assert.match(status(), /^CapBnd:\t0+$/m);
});

test("it is the command line too", () => {
  const [{ input, answer }] = samples;
  const args = ["run", "--rm", "--interactive", ...lockedDown, image, "solve"];
  assert.equal(podman(args, { input }), `${answer}\n`);
});

test("the health check passes, and fails once the server is told to stop", async (t) => {
  const { id, url } = await start(t, ["--env", "TEENSHARK_DRAIN_DELAY=60", "--stop-timeout", "0"]);
  podman(["healthcheck", "run", id]);
  podman(["kill", "--signal", "TERM", id]);
  await until(async () => (await fetch(`${url}/healthz`)).status === 503);
  assert.throws(() => podman(["healthcheck", "run", id]), /unhealthy/);
});

test("SIGTERM stops it with status 0", async (t) => {
  const { id, inspect } = await start(t);
  // Past this time podman kills it, and the status is 137.
  podman(["stop", "--time", "3", id]);
  assert.equal(inspect().State.ExitCode, 0);
});

test("the default number of threads follows a CPU limit", async (t) => {
  const threads = async (options) => {
    const metrics = await fetch(`${(await start(t, options)).url}/metrics`);
    return Number((await metrics.text()).match(/^teenshark_threads (\d+)$/m)[1]);
  };
  assert.equal(await threads(["--cpus", "0.5"]), 1);
  assert.equal(await threads(["--cpus", "1.5"]), Math.min(2, availableParallelism()));
});

// Its libmicrohttpd and cJSON are newer than Debian 12's, and don't behave the same.
test("the server's own tests pass on the image's program and libraries", (t) => {
  const files = mountImage(t, image);
  const folder = scratchFolder();
  const loader = `${files}/lib64/ld-linux-x86-64.so.2 --library-path ${files}/lib/x86_64-linux-gnu`;
  const script = `#!/bin/sh\nexec ${loader} ${files}/usr/bin/teenshark "$@"\n`;
  writeFileSync(join(folder, "teenshark"), script, { mode: 0o755 });
  const env = { PATH: process.env.PATH, TEENSHARK_BUILD: folder };
  const cwd = join(root, "tests/service/http");
  const tests = readdirSync(cwd).filter((file) => file.endsWith(".test.mjs"));
  must(process.execPath, ["--test", "--test-concurrency=4", ...tests], { cwd, env });
});
