// The .deb and the tarball of a clone, each used on a Debian that has no checkout.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../../support/command.mjs";
import { freePort } from "../../support/port.mjs";
import { root, until } from "../../support/teenshark.mjs";
import { assertJudged, assertServes, WRONG_PROGRAMS } from "../job.mjs";
import { base, buildImage, podman, runnable } from "./engine.mjs";

const shared = scratchFolder();
for (const [name, text] of Object.entries(WRONG_PROGRAMS)) writeFileSync(join(shared, name), text);

/** Starts a machine, and returns a function that runs a script on it. */
function startMachine(t, image, ...options) {
  const settings = [...runnable, "--network", "host", "--volume", `${shared}:/shared`, ...options];
  const id = podman(["run", "--detach", "--stop-timeout=0", ...settings, image, "sleep", "900"]);
  t.after(() => podman(["rm", "--force", id.trim()]));
  return (script) => podman(["exec", id.trim(), "sh", "-ec", script]);
}

async function assertDoesTheJob(shell, program, file) {
  const port = await freePort();
  shell(`${program} serve --port ${port} >/dev/null 2>&1 & echo $! >/tmp/server`);
  const url = `http://127.0.0.1:${port}`;
  await until(() => fetch(`${url}/healthz`).catch(() => false));
  await assertServes(url);
  shell("kill $(cat /tmp/server)");
  assertJudged(shell(`${program} judge --json /shared/${file} || test $? = 1`));
}

// The Dockerfile's build stage is the clone on Debian, so nothing is compiled again. It has no npm,
// and is given the extras that this machine has fetched.
test("a clone makes the packages, and `cmake --install` a server with its extras", async (t) => {
  const extras = ["--volume", `${join(root, "build/extras")}:/source/build/extras:ro`];
  const shell = startMachine(t, buildImage("clone", "--target", "build"), ...extras);
  shell("scripts/package; cp build/teenshark*.deb build/teenshark*.tar.gz /shared");
  shell("cmake --install build/package; rm -r CMakeLists.txt src build/package");
  await assertDoesTheJob(shell, "teenshark", "wrong.c");
});

test("a Debian with no checkout", async (t) => {
  const shell = startMachine(t, base);
  const install = "apt-get install -y --no-install-recommends";

  await t.test("the .deb brings what it needs", () => {
    shell(`apt-get update; ${install} /shared/teenshark*.deb`);
    const version = shell("dpkg-query --show --showformat 'teenshark ${Version}\n' teenshark");
    assert.equal(shell("teenshark --version"), version);
  });

  await t.test("it does the job", async () => {
    shell(`${install} python3`);
    await assertDoesTheJob(shell, "teenshark", "wrong.py");
  });

  await t.test("its unit is there, and not enabled", () => {
    const units = shell("find /etc /usr -name teenshark.service");
    assert.equal(units, "/usr/lib/systemd/system/teenshark.service\n");
  });

  await t.test("the tarball does the job under another prefix, with the .deb gone", async () => {
    shell(`apt-get purge -y teenshark; test ! -e /usr/share/teenshark; mkdir '/opt/a prefix'
      tar -xf /shared/teenshark*.tar.gz -C '/opt/a prefix' --strip-components 1`);
    await assertDoesTheJob(shell, "'/opt/a prefix/bin/teenshark'", "wrong.py");
  });

  await t.test("both have the library, the manual and the completions", () => {
    const inDeb = shell("dpkg --contents /shared/teenshark*.deb");
    const inTarball = shell("tar -tf /shared/teenshark*.tar.gz");
    for (const name of [
      "include/teenshark/teenshark.h",
      "lib/libteenshark.a",
      "share/man/man1/teenshark.1",
      "share/doc/teenshark/docs/deploying.md",
      "share/bash-completion/completions/teenshark",
      "share/zsh/site-functions/_teenshark",
    ]) {
      assert.ok(inDeb.includes(`/usr/${name}\n`), name);
      assert.ok(inTarball.includes(`/${name}\n`), name);
    }
  });
});
