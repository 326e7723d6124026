import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../../support/teenshark.mjs";
import { ask, board, get, head, open, post, serveFor, solved, untilIdle } from "./wire.mjs";

const patient = ["--idle-timeout", "600", "--request-timeout", "600"];
const chunked = `${board.length.toString(16)}\r\n${board}\r\n0\r\n\r\n`;
const length = `Content-Length: ${board.length}`;

test("ambiguous framing is refused, and nothing after it is taken for a request", async (t) => {
  const server = await serveFor(t);
  const ambiguous = [
    [length, "Content-Length: 0"],
    ["Content-Length: 0", length],
    [length, "Transfer-Encoding: chunked"],
    ["Transfer-Encoding: chunked", "Content-Length: 0"],
    ["Transfer-Encoding: chunked", "Transfer-Encoding: chunked"],
    ["Transfer-Encoding: gzip"],
    ["Transfer-Encoding: gzip, chunked"],
    ["Transfer-Encoding : chunked"],
    ["Content-Length : 2"],
    ["Content-Length: +2"],
    ["Content-Length: -1"],
    ["Content-Length: 2, 2"],
    ["Content-Length:"],
    ["Content-Length:", " 34"],
    ["Content-Length: 34", " x"],
    ["Transfer-Encoding:", " chunked", length],
    ["Content-: 71", " Length"],
    ["Content-Length: 71\x009"],
    ["X: a\rContent-Length: 34"],
    [": a", "Content-Length: 34"],
  ].map((headers) => head("/solve", ...headers));
  ambiguous.push(head("/solve", "Transfer-Encoding: chunked").replace("1.1", "1.0"));

  for (const request of ambiguous) {
    const wire = await open(server);
    const reply = await wire.ask(request + chunked + get("/healthz"));
    // The newest libmicrohttpd refuses an unknown encoding itself, with a 501.
    assert.match(String(reply?.status), request.includes("gzip") ? /400|501/ : /400/, request);
    assert.equal(await wire.reply(), null, request);
  }
});

test("chunks, pipelining, 100 Continue, odd headers and a byte at a time all work", async (t) => {
  const wire = await open(await serveFor(t));
  const inChunks = head("/solve", "Transfer-Encoding: chunked") + chunked;
  assert.equal((await wire.ask(inChunks)).body, solved);

  const batch = post("/solve/batch", board.repeat(100), "Accept: text/plain");
  wire.send(post("/solve", board) + batch + post("/solve", board));
  for (const expected of [solved, "33\n".repeat(100), solved]) {
    assert.equal((await wire.reply()).body, expected);
  }

  assert.equal((await wire.ask(head("/solve", length, "Expect: 100-continue"))).status, 100);
  assert.equal((await wire.ask(board)).body, solved);

  const unusual = ["Empty:", "Spaced: \t a  ", "Cookie: a=b; c", `Long: ${"x".repeat(8000)}`];
  assert.equal((await wire.ask(post("http://test/solve?", board, ...unusual))).body, solved);
  assert.equal((await wire.ask(`\r\n${get("/healthz").replaceAll("\r", "")}`)).status, 200);

  for (const byte of post("/solve", board)) await wire.send(byte);
  assert.equal((await wire.reply()).body, solved);
});

test("a refused body is read to its end, so the connection stays usable", async (t) => {
  const wire = await open(await serveFor(t));
  const body = get("/healthz").repeat(30_000);
  for (const [path, status] of [
    ["/nowhere", 404],
    ["/solve%00x", 404],
    ["/healthz", 405],
    ["/solve", 413],
  ]) {
    assert.equal((await wire.ask(post(path, body))).status, status);
    assert.equal((await wire.ask(post("/solve", board))).body, solved);
  }
});

test("a client that goes in the middle of a request leaves nothing behind", async (t) => {
  const server = await serveFor(t, patient);
  const small = post("/check", `${board}33`);
  const large = post("/solve/batch", board.repeat(2000));
  const cuts = [...small].map((_, i) => small.slice(0, i)).slice(small.indexOf("Host"));
  for (const [i, part] of [...cuts, large.slice(0, 100_000), large.slice(0, -1)].entries()) {
    const wire = await open(server);
    await wire.send(part);
    wire.socket[i % 2 ? "destroy" : "resetAndDestroy"]();
  }
  await untilIdle(server);
  assert.equal((await ask(server, post("/solve", board))).body, solved);
});

test("a client that shuts down its sending side gets every reply, and then the end", async (t) => {
  const server = await serveFor(t, ["--threads", "1", ...patient]);
  for (let i = 0; i < 4; i++) await open(server); // with none idle, the library hides the fault
  const small = post("/solve", board);
  const check = post("/check", `${board}33`);
  const conversations = [
    [small],
    [check],
    [post("/generate", '{"count":3}')],
    [post("/solve/batch", board.repeat(20))],
    [post("/solve/batch?include_moves", board.repeat(3000))],
    [head("/solve/batch", "Transfer-Encoding: chunked") + chunked],
    [small, check, small, check],
  ];
  for (const requests of [...conversations, ...conversations]) {
    const wire = await open(server);
    wire.socket.end(requests.join(""));
    await until(() => wire.closed, 20);
    for (const request of requests) {
      assert.equal((await wire.reply())?.status, 200, request.slice(0, 40));
    }
    assert.equal(wire.unread, "");
  }
});

const longChunkLine = (letters) =>
  `${head("/solve", "Transfer-Encoding: chunked")}1;${"a".repeat(letters)}`;

test("a chunk's line or a trailer that never ends is refused or cut off", async (t) => {
  const server = await serveFor(t, patient);
  const trailer = `${head("/solve", "Transfer-Encoding: chunked")}0\r\nX: ${"a".repeat(40_000)}`;
  for (const request of [longChunkLine(33_000), trailer]) {
    for (const finish of ["write", "end"]) {
      const wire = await open(server);
      wire.socket[finish](request);
      await until(() => wire.closed, 20);
      assert.match(wire.unread, /^$|^HTTP\/1.1 4/);
    }
  }
  await untilIdle(server);
});

test("no thread spins on a chunk's line that fills the buffer exactly", async (t) => {
  const server = await serveFor(t, ["--threads", "1", ...patient]);
  const block = 24 << 10; // CONNECTION_BYTES
  for (let letters = block - 468; letters < block; letters++) {
    await (await open(server)).send(longChunkLine(letters));
  }
  await until(() => server.wires.at(-1).closed, 20);

  // A thread that spins never sleeps, however fast or busy the machine is.
  const tasks = `/proc/${server.child.pid}/task`;
  const isRunning = (task) => readFileSync(`${tasks}/${task}/stat`, "utf8").includes(") R ");
  let asleep = 0;
  for (let i = 0; i < 1000 && asleep < 20; i++, await sleep(10)) {
    if (!readdirSync(tasks).some(isRunning)) asleep++;
  }
  assert.equal(asleep, 20);
});
