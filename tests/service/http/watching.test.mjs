import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../../support/command.mjs";
import { binary, serve, until } from "../../support/teenshark.mjs";
import { ask, board, get, metric, open, post, serveFor, solved } from "./wire.mjs";

const timeout = 60_000;

test("metrics count every thread's requests, with labels of the server's own", async (t) => {
  const server = await serveFor(t, ["--threads", "4"]);
  const clients = Array.from({ length: 8 }, async (_, i) => {
    const wire = await open(server);
    for (let n = 0; n < 50; n++) {
      await wire.ask(post("/solve", board));
      await wire.ask(post("/check", `${board}33`));
      await wire.ask(post("/step", "{"));
      await wire.ask(get(`/secret-${i}`));
    }
  });
  await Promise.all(clients);
  assert.equal(await metric(server, "request_duration_seconds_count"), 1600);
  for (const [route, status] of [
    ["/solve", 200],
    ["/check", 200],
    ["/step", 400],
    ["other", 404],
  ]) {
    assert.equal(await metric(server, `requests_total{route="${route}",status="${status}"}`), 400);
  }
  assert.doesNotMatch((await ask(server, get("/metrics"))).body, /secret/);
});

test("the access log is a line of JSON for each request, whatever the path holds", async (t) => {
  const server = await serveFor(t, ["--access-log"]);
  await ask(server, post("/solve", board));
  await ask(server, Buffer.from(get('/%0a"\\\x1b[2J\xff'), "latin1"));
  await until(() => server.stdout.split("\n").length === 3);
  const [first, second] = server.stdout.trim().split("\n").map(JSON.parse);
  const { time, seconds, ...rest } = first;
  assert.ok(Date.parse(time) > 0 && seconds >= 0);
  const expected = { client: "127.0.0.1", method: "POST", path: "/solve", status: 200, bytes: 17 };
  assert.deepEqual(rest, expected);
  assert.equal(second.path, '/%0a"\\\x1b[2J\ufffd');
});

/** Sends requests with long lines in the log, until some are dropped. */
async function overflowLog(server) {
  const wire = await open(server);
  await until(async () => {
    wire.send(get(`/${"long".repeat(60)}`).repeat(500));
    for (let i = 0; i < 500; i++) assert.equal((await wire.reply())?.status, 404);
    return (await metric(server, "dropped_log_lines_total")) > 0;
  });
  return wire;
}

test("a log that no one reads, or that is closed, doesn't hold up requests", async (t) => {
  const server = await serveFor(t, ["--access-log"]);
  server.child.stdout.pause();
  const wire = await overflowLog(server);
  server.child.stdout.destroy();
  assert.equal((await wire.ask(post("/solve", board))).body, solved);
});

// The program itself holds the terminal's other end, and never reads it.
const onStalledTerminal = `
import os, sys
master, terminal = os.openpty()
os.set_inheritable(master, True)
os.dup2(terminal, 1)
os.execv(sys.argv[1], sys.argv[1:])`;

test("a log on a stalled terminal holds up no request, nor SIGTERM", { timeout }, async (t) => {
  const command = ["python3", "-c", onStalledTerminal, binary];
  const server = await serve(["--access-log"], { command });
  t.after(() => server.child.kill("SIGKILL"));
  (await overflowLog(server)).socket.destroy();
  await server.stop();
});

test("a log that reaches ulimit -f loses lines, and nothing else", async (t) => {
  const log = join(scratchFolder(), "log");
  const command = ["sh", "-c", 'ulimit -f 8 && exec "$@" >"$0"', log, binary];
  const wire = await overflowLog(await serveFor(t, ["--access-log"], { command }));
  assert.equal((await wire.ask(post("/solve", board))).body, solved);
  assert.equal(JSON.parse(readFileSync(log, "utf8").split("\n")[0]).status, 404);
});

test("the log is complete when the server has stopped", async () => {
  const server = await serve(["--access-log"]);
  const wire = await open(server);
  wire.send(get("/healthz").repeat(1000));
  for (let i = 0; i < 1000; i++) await wire.reply();
  await server.stop();
  assert.equal(server.stdout.trim().split("\n").map(JSON.parse).length, 1000);
});

test("nothing is logged unless asked for", async (t) => {
  const server = await serveFor(t);
  await ask(server, post("/solve", "nonsense"));
  await server.stop();
  assert.equal(server.stdout, "");
  assert.equal(server.stderr.match(/^(?!.*(ulimit|extras)).+/gm).length, 1);
});
