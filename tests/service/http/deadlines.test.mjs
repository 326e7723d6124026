import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../../support/teenshark.mjs";
import { board, get, head, open, post, rejections, serveFor, solved, untilIdle } from "./wire.mjs";

// These mostly wait, each on a server of its own.
describe("deadlines", { concurrency: true }, () => {
  test("an idle connection is closed, whether or not it has been used", async (t) => {
    const server = await serveFor(t, ["--idle-timeout", "1"]);
    const [unused, used] = [await open(server), await open(server)];
    assert.equal((await used.ask(post("/solve", board))).body, solved);
    await until(() => unused.closed && used.closed, 20);
  });

  test("a busy connection outlives both timeouts", async (t) => {
    const wire = await open(await serveFor(t, ["--idle-timeout", "2", "--request-timeout", "2"]));
    for (let i = 0; i < 30; i++, await sleep(100)) {
      assert.equal((await wire.ask(post("/solve", board)))?.body, solved);
    }
  });

  test("a client that trickles is cut off, wherever it is in its request", async (t) => {
    const server = await serveFor(t, ["--idle-timeout", "1", "--request-timeout", "1"]);
    const tricklers = [
      ["", "\r\n"],
      ["GET /", "a"],
      ["GET / HTTP/1.1\r\nX: ", "a"],
      [head("/solve", "Content-Length: 60000"), " "],
      [head("/nowhere", "Transfer-Encoding: chunked"), "1\r\n \r\n"],
    ].map(async ([start, drop]) => {
      const wire = await open(server);
      await wire.send(start);
      await until(() => (wire.send(drop), wire.closed), 20);
    });
    await Promise.all(tricklers);
    assert.equal(await rejections(server, "deadline"), 3);
    await untilIdle(server);
  });

  test("a client that never reads is cut off", async (t) => {
    const server = await serveFor(t, ["--request-timeout", "1", "--idle-timeout", "600"]);
    const wire = await open(server);
    wire.socket.pause();
    wire.send(get("/tests").repeat(60)); // 1 MB, which the kernel would gladly keep
    await until(async () => (await rejections(server, "deadline")) === 1);
    await untilIdle(server);
  });

  test("a client that goes on sending after an early refusal is cut off", async (t) => {
    const server = await serveFor(t);
    const wire = await open(server);
    wire.socket.allowHalfOpen = true;
    assert.equal((await wire.ask(head("/solve", "Content-Length: 999999999"))).status, 413);
    await until(() => (wire.send(" "), wire.closed), 20);
    await untilIdle(server);
  });
});
