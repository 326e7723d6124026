import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { binary, sanitized, until } from "../../support/teenshark.mjs";
import { assertServesCrowd, assertSolved, openMany } from "./crowd.mjs";
import { board, open, post, rejections, serveFor } from "./wire.mjs";

const request = post("/solve", board);
const lastRequest = post("/solve", board, "Connection: close");
const patient = ["--idle-timeout", "6000"];

for (const count of [127, 128, 129, 256]) {
  test(`${count} connections that become ready together are all answered`, async (t) => {
    const server = await serveFor(t, ["--threads", "1"]);
    const wires = await openMany(server, count);
    await assertSolved(wires.map((wire) => wire.ask(request)));
    process.kill(server.child.pid, "SIGSTOP");
    await Promise.all(wires.map((wire) => wire.send(request)));
    process.kill(server.child.pid, "SIGCONT");
    await assertSolved(wires.map((wire) => wire.reply()));
  });
}

test("--max-connections are served, and the next waits for a place", (t) =>
  assertServesCrowd(t, 1100, ["--max-connections", "1100"])); // libmicrohttpd's own limit is 1,020

// A sanitizer has an allocator of its own.
test("a crowd's memory is given back, with many threads too", { skip: sanitized }, async (t) => {
  const server = await serveFor(t, ["--threads", "32"]);
  const status = () => readFileSync(`/proc/${server.child.pid}/status`, "utf8");
  const kibibytes = () => Number(status().match(/^RssAnon:\s+(\d+)/m)[1]);
  const idle = kibibytes();
  const wires = await openMany(server, 800);
  await assertSolved(wires.map((wire) => wire.ask(request)));
  const taken = kibibytes() - idle;
  for (const wire of wires.slice(0, -1)) wire.socket.destroy();
  await until(() => kibibytes() - idle < taken / 3, 10);
});

test("an idle connection gives up its place early when another waits", async (t) => {
  const server = await serveFor(t, ["--max-connections", "1", "--idle-timeout", "20"]);
  const [idler, next] = [await open(server), await open(server)];
  await next.send(request);
  await until(() => idler.closed, 15);
  await assertSolved([next.reply()]);
});

test("a low descriptor limit lowers the connection limit, with a warning", async (t) => {
  const command = ["prlimit", "--nofile=64", binary];
  const server = await serveFor(t, ["--threads", "1"], { command });
  assert.match(server.stderr, /leaves room for only \d\d connections/);
  const wires = await openMany(server, 200);
  await assertSolved(wires.map((wire) => wire.ask(lastRequest)));
  assert.equal(await rejections(server, "no_resources"), 0);
});

test("running out of descriptors neither spins nor floods the log", async (t) => {
  const server = await serveFor(t, patient);
  const { pid } = server.child;
  const limit = (count) => execFileSync("prlimit", ["--pid", pid, `--nofile=${count}:`]);
  limit(readdirSync(`/proc/${pid}/fd`).length + 5);
  const wires = await openMany(server, 50);
  await until(() => server.stderr.includes("Too many open files"));

  // A thread that spins never sleeps, however fast or busy the machine is.
  const sleeps = () =>
    Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/^voluntary\D+(\d+)/m)[1]);
  const before = sleeps();
  await sleep(500);
  await until(() => sleeps() > before + 20, 10);
  assert.equal(server.stderr.match(/Too many open files/g).length, 1);

  await assertSolved(wires.map((wire) => wire.ask(lastRequest)));
});
