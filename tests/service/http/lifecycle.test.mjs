import assert from "node:assert/strict";
import { test } from "node:test";
import { run, serve, until } from "../../support/teenshark.mjs";
import { ask, board, get, head, metric, open, post, serveFor, solved } from "./wire.mjs";

const refusesConnections = (server) =>
  open(server).then(
    (wire) => void wire.socket.destroy(),
    () => true,
  );

/** A connection whose request lacks only its body. */
async function begun(server, path, body) {
  const wire = await open(server);
  const start = head(path, `Content-Length: ${body.length}`, "Expect: 100-continue");
  assert.equal((await wire.ask(start)).status, 100);
  return wire;
}

test("during the drain delay /healthz is 503 and new requests are still answered", async () => {
  const server = await serve(["--drain-delay", "600"]);
  const healthcheck = () => run(["healthcheck", "--port", String(server.port)]).status;
  assert.equal(healthcheck(), 0);
  server.child.kill("SIGTERM");
  await until(async () => (await ask(server, get("/healthz"))).status === 503);
  assert.equal(healthcheck(), 1);

  const reply = await ask(server, post("/solve", board));
  assert.equal(reply.body, solved);
  assert.equal(reply.headers.get("connection"), "close");
  server.child.kill("SIGTERM"); // a second signal ends the wait
  await server.stop();
  assert.equal(healthcheck(), 1);
});

test("requests under way finish after SIGTERM, and idle connections hold nothing up", async () => {
  const server = await serve(["--shutdown-timeout", "600", "--idle-timeout", "600"]);
  const batch = board.repeat(5000);
  const small = await begun(server, "/solve", board);
  const large = await begun(server, "/solve/batch", batch);
  const idle = await open(server);
  server.child.kill("SIGTERM");
  await until(() => refusesConnections(server));
  await until(() => idle.closed);

  assert.equal((await small.ask(board)).body, solved);
  assert.equal(JSON.parse((await large.ask(batch)).body).results.length, 5000);
  assert.deepEqual(await server.exited, [0, null]);
});

test("requests that wait for a place are answered after SIGTERM", async () => {
  const server = await serve(["--max-connections", "1", "--shutdown-timeout", "600"]);
  await (await open(server)).ask(get("/healthz"));
  const waiting = [await open(server), await open(server), await open(server)];
  for (const wire of waiting) await wire.send(post("/solve", board));
  server.child.kill("SIGTERM");
  for (const wire of waiting) assert.equal((await wire.reply())?.body, solved);
  await server.stop();
});

test("a last reply arrives whole, though another request follows it unread", async () => {
  const server = await serve(["--drain-delay", "600"]);
  server.child.kill("SIGTERM");
  await until(async () => (await ask(server, get("/healthz"))).status === 503);
  const wire = await open(server);
  wire.socket.pause();
  await wire.send(post("/solve/batch?include_moves", board.repeat(3000)));
  await until(() => wire.socket.readableLength > 0);
  await wire.send(get("/healthz"));
  wire.socket.resume();
  assert.equal(JSON.parse((await wire.reply()).body).results.length, 3000);
  server.child.kill("SIGTERM");
  await server.stop();
});

test("at the shutdown deadline the server stops cleanly, whatever is left", async () => {
  const server = await serve(["--shutdown-timeout", "0"]);
  const stalled = await begun(server, "/solve", board);
  for (let i = 0; i < 20; i++) {
    (await open(server)).send(post("/generate", '{"count":1000,"profile":"long"}'));
  }
  await until(async () => (await metric(server, "queued_jobs")) > 0);
  await server.stop();
  assert.equal(await stalled.reply(), null);
});

test("a port in use is a clear error, even when a teenshark has it", async (t) => {
  const { port } = await serveFor(t);
  const second = run(["serve", "--port", String(port)]);
  assert.equal(second.status, 1);
  assert.match(second.stderr, new RegExp(`port ${port}: Address already in use`));
});

test("a flag beats its variable", async (t) => {
  const env = { TEENSHARK_THREADS: "3", TEENSHARK_MAX_BOARDS: "1", PORT: "1" };
  const server = await serveFor(t, ["--max-boards", "2"], { env });
  assert.equal(await metric(server, "threads"), 3);
  assert.equal((await ask(server, post("/solve/batch", board.repeat(2)))).status, 200);
  assert.equal((await ask(server, post("/solve/batch", board.repeat(3)))).status, 413);
});

test("PORT sets the port, unless TEENSHARK_PORT does", async (t) => {
  const port = String((await serveFor(t)).port);
  const complaint = (env) => run(["serve"], { env: { ...process.env, ...env } }).stderr;
  assert.match(complaint({ PORT: port }), new RegExp(`port ${port}: Address already`));
  assert.match(complaint({ PORT: "x", TEENSHARK_PORT: port }), /Address already/);
});

test("every setting is checked at start, as a flag and as a variable", () => {
  const help = run(["serve", "--help"]).stdout;
  const flags = [...help.matchAll(/^ +--(?!host|help|extras|lang)([a-z-]+)/gm)];
  assert.equal(flags.length, 16);
  for (const [, flag] of flags) {
    const variable = `TEENSHARK_${flag.toUpperCase().replaceAll("-", "_")}`;
    for (const value of ["-1", "1x", "99999999999999999999"]) {
      const byFlag = run(["serve", `--${flag}=${value}`], { timeout: 20_000 });
      const byVariable = run(["serve"], { env: { [variable]: value }, timeout: 20_000 });
      assert.deepEqual([byFlag.status, byVariable.status], [2, 2], `${flag}=${value}`);
      assert.ok(byFlag.stderr.includes(flag), byFlag.stderr);
      assert.ok([variable, flag].some((name) => byVariable.stderr.includes(name)));
    }
  }
});
