import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../../support/teenshark.mjs";
import { ask, board, head, metric, open, post, rejections } from "./wire.mjs";
import { serveFor, solved, untilIdle } from "./wire.mjs";

const output = (command, args, input) =>
  new Promise((resolve) => {
    const child = execFile(command, args, (_, stdout, stderr) => resolve(stdout + stderr));
    child.stdin.end(input);
  });

const python = `
import sys, urllib.error, urllib.request
opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
try: opener.open(sys.argv[1], sys.stdin.buffer.read())
except urllib.error.HTTPError as error: print(error.read().decode())`;

const curl = (url, body, ...options) =>
  output("curl", ["-sS", "--noproxy", "*", "--data-binary", "@-", ...options, url], body);

const clients = {
  curl,
  "curl without Expect": (url, body) => curl(url, body, "-H", "Expect:"),
  "curl in chunks": (url, body) => curl(url, body, "-H", "Transfer-Encoding: chunked"),
  Node: async (url, body) => (await fetch(url, { method: "POST", body })).text(),
  Python: (url, body) => output("python3", ["-c", python, url], body),
};

for (const [name, send] of Object.entries(clients)) {
  test(`${name} sees the 413 for an oversized body`, async (t) => {
    const { url } = await serveFor(t);
    const padded = (size) => board.padEnd(size, "\n");
    assert.match(await send(`${url}/solve`, padded(65_537)), /"status":413.*"max_bytes":65536/);
    for (const size of [2 ** 22 + 1, 20e6]) {
      assert.match(await send(`${url}/solve/batch`, padded(size)), /"body_too_large"/);
    }
  });
}

test("a body of exactly the limit is read", async (t) => {
  const server = await serveFor(t);
  assert.equal((await ask(server, post("/solve", board.padEnd(2 ** 16)))).body, solved);
  assert.equal((await ask(server, post("/solve/batch", board.padEnd(2 ** 22)))).status, 200);
});

function assertOverloaded(reply) {
  assert.equal(reply.status, 503);
  assert.equal(JSON.parse(reply.body).code, "overloaded");
  assert.match(reply.headers.get("retry-after"), /^\d+$/);
}

test("past the queue's limit large jobs get a 503, and the rest their answers", async (t) => {
  const server = await serveFor(t, ["--max-queue", "1"]);
  const wires = await Promise.all(Array.from({ length: 30 }, () => open(server)));
  const checker = await open(server);
  process.kill(server.child.pid, "SIGSTOP"); // so that all the requests arrive together
  const job = post("/generate", '{"count":100,"profile":"long"}');
  await Promise.all(wires.map((wire, i) => wire.send(i % 3 ? job : post("/solve", board))));
  await checker.send(post("/check", `${board}33`));
  process.kill(server.child.pid, "SIGCONT");

  const replies = await Promise.all(wires.map((wire) => wire.reply()));
  assert.equal((await checker.reply()).status, 200, "another route has its own queue");
  const refused = replies.filter((reply) => reply.status !== 200);
  refused.forEach(assertOverloaded);
  assert.equal(replies.filter((reply) => reply.body === solved).length, 10);
  assert.ok(refused.length > 0 && refused.length < 20, `${refused.length} of 20 refused`);
  assert.equal(await rejections(server, "queue_full"), refused.length);
});

test("200 clients at once may each send back an indented reply of /step", async (t) => {
  const server = await serveFor(t);
  const round = JSON.parse((await ask(server, post("/step", board))).body);
  const request = post("/step", JSON.stringify(round, null, 4));
  const wires = await Promise.all(Array.from({ length: 200 }, () => open(server)));
  process.kill(server.child.pid, "SIGSTOP"); // so that all the requests arrive together
  await Promise.all(wires.map((wire) => wire.send(request)));
  process.kill(server.child.pid, "SIGCONT");
  for (const wire of wires) assert.equal((await wire.reply()).status, 200);
});

test("no work is done for a client that has reset its connection", async (t) => {
  const server = await serveFor(t);
  const wires = await Promise.all(Array.from({ length: 60 }, () => open(server)));
  for (const wire of wires) wire.send(post("/generate", '{"count":1000,"profile":"long"}'));
  await until(async () => (await metric(server, "queued_jobs")) > 30);
  for (const wire of wires) wire.socket.resetAndDestroy();
  await untilIdle(server);
  assert.ok((await rejections(server, "deadline")) > 0);
});

test("while the buffers are full, large requests get a 503 and small ones pass", async (t) => {
  const patient = ["--request-timeout", "6000", "--idle-timeout", "600"];
  const server = await serveFor(t, ["--max-buffered", "1M", ...patient]);
  const body = board.repeat(10_000);
  const request = post("/solve/batch", body, "Accept: text/plain");
  const hog = await open(server);
  hog.send(request.slice(0, -1));
  await until(async () => (await metric(server, "buffered_bytes")) === body.length - 1);

  assertOverloaded(await ask(server, request));
  assertOverloaded(await ask(server, post("/generate", '{"count":1000}')));
  assert.match(await clients.Python(`${server.url}/solve/batch`, body), /"overloaded"/);
  assert.equal((await ask(server, post("/solve", board.padEnd(60_000)))).body, solved);
  assert.equal((await ask(server, post("/solve?include_trace", board))).status, 200);
  assert.equal(await rejections(server, "buffers_full"), 3);

  // Bodies of middling size fill the rest, and a small request still gets through.
  const middling = post("/solve", board.padEnd(8000)).slice(0, -1);
  for (let i = 0; i < 50; i++) await (await open(server)).send(middling);
  await until(async () => (await rejections(server, "buffers_full")) > 3);
  assert.ok((await metric(server, "buffered_bytes")) <= 2 ** 20);
  assert.equal((await ask(server, post("/solve", board))).body, solved);

  server.wires.forEach((wire) => wire.socket.destroy());
  await untilIdle(server);
  assert.equal((await ask(server, request)).status, 200);
});

// These mostly wait, each on a server of its own.
describe("slow uploads", { concurrency: true }, () => {
  test("a stalled upload gives up its buffers when others need them", async (t) => {
    const server = await serveFor(t, ["--max-buffered", "1M"]);
    const request = post("/solve/batch", board.repeat(10_000));
    const hog = await open(server);
    hog.send(request.slice(0, -1));
    await until(async () => (await metric(server, "buffered_bytes")) > 700_000);
    await until(async () => (await ask(server, request)).status === 200);
    assert.equal(await hog.reply(), null);
  });

  test("a slow but steady upload keeps its buffers", async (t) => {
    const server = await serveFor(t, ["--max-buffered", "1M"]);
    const request = post("/solve/batch", board.repeat(10_000));
    const steady = await open(server);
    const piece = Math.ceil(request.length / 10);
    for (let i = 0; i < 9; i++) {
      await steady.send(request.substr(i * piece, piece));
      await sleep(500);
    }
    assertOverloaded(await ask(server, request));
    await sleep(300);
    assert.equal((await steady.ask(request.slice(9 * piece))).status, 200);
  });
});

test("a body in chunks that never ends gets its 413", async (t) => {
  const wire = await open(await serveFor(t));
  await wire.send(head("/solve", "Transfer-Encoding: chunked"));
  for (let i = 0; i < 10; i++) await wire.send(`100000\r\n${" ".repeat(0x100000)}\r\n`);
  const { status, headers, body } = await wire.reply();
  assert.deepEqual([status, JSON.parse(body).code], [413, "body_too_large"]);
  assert.equal(headers.get("access-control-allow-origin"), "*");
  assert.equal(await wire.reply(), null);
});

test("bytes that are only promised take nothing from the budget", async (t) => {
  const server = await serveFor(t, ["--max-buffered", "1M"]);
  const idler = await open(server);
  const promise = head("/solve/batch", "Content-Length: 4000000", "Expect: 100-continue");
  assert.equal((await idler.ask(promise)).status, 100);
  assert.equal((await ask(server, post("/solve/batch", board.repeat(10_000)))).status, 200);
  idler.socket.destroy();
  await untilIdle(server);
});
