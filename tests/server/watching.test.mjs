import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../support/teenshark.mjs";
import { ask, board, get, metric, open, post, serveFor, solved } from "./wire.mjs";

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

test("a log that no one reads, or that is closed, doesn't hold up requests", async (t) => {
  const server = await serveFor(t, ["--access-log"]);
  const wire = await open(server);
  server.child.stdout.pause();
  for (let i = 0; i < 3000; i++) await wire.ask(get(`/${"long".repeat(60)}`));
  assert.ok((await metric(server, "dropped_log_lines_total")) > 0);
  server.child.stdout.destroy();
  assert.equal((await wire.ask(post("/solve", board))).body, solved);
});

test("nothing is logged unless asked for", async (t) => {
  const server = await serveFor(t);
  await ask(server, post("/solve", "nonsense"));
  await server.stop();
  assert.equal(server.stdout, "");
  assert.equal(server.stderr.match(/^(?!.*ulimit).+/gm).length, 1);
});

test("CORS is open by default, and can be limited to listed origins", async (t) => {
  const allowed = async (server, origin) =>
    (await ask(server, post("/solve", "", `Origin: ${origin}`))).headers.get(
      "access-control-allow-origin",
    );
  assert.equal(await allowed(await serveFor(t), "https://a.example"), "*");
  const limited = await serveFor(t, ["--cors-origins", "https://a.example,https://b.example"]);
  assert.equal(await allowed(limited, "https://b.example"), "https://b.example");
  assert.equal(await allowed(limited, "https://b.example.org"), null);
  assert.equal(await allowed(await serveFor(t, ["--cors-origins", "none"]), "null"), null);
});
