// Many connections at once.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { until } from "../../support/teenshark.mjs";
import { board, get, open, post, serveFor, solved } from "./wire.mjs";

const descriptors = Number(execFileSync("sh", ["-c", "ulimit -Hn"], { encoding: "utf8" }));

export async function openMany(server, count) {
  const wires = [];
  while (wires.length < count) wires.push(await open(server));
  return wires;
}

export async function assertSolved(replies) {
  for (const reply of await Promise.all(replies)) assert.equal(reply?.body, solved);
}

/** With these flags, `limit` connections are served, and the next waits for a place. */
export async function assertServesCrowd(test, limit, flags) {
  if (descriptors < limit + 200) return test.skip(`ulimit -Hn is only ${descriptors}`);
  const request = post("/solve", board);
  const server = await serveFor(test, ["--idle-timeout", "6000", ...flags]);
  const wires = await openMany(server, limit);
  await assertSolved(wires.map((wire) => wire.ask(request)));

  const extra = await open(server);
  await extra.send(request);
  await until(() => server.stderr.includes("--max-connections is reached"));
  assert.equal(extra.unread, "");
  const { body, headers } = await wires[0].ask(get("/metrics"));
  assert.match(body, new RegExp(`^teenshark_connections ${limit}$`, "m"));
  assert.equal(headers.get("connection"), "close", "a busy client gives up its place");
  await assertSolved([extra.reply()]);
}
