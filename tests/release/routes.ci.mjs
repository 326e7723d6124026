// Sends the same requests to the release and to today's build.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { serve } from "../support/teenshark.mjs";
import { assertKept, releasedBinary } from "./release.mjs";
import { requests } from "./requests.mjs";

const released = await serve([], { command: [releasedBinary] });
const current = await serve();
after(() => Promise.all([released.stop(), current.stop()]));

const EXACT_HEADERS = ["content-type", "allow", "access-control-allow-origin"];
const LIST_HEADERS = [
  "access-control-allow-methods",
  "access-control-allow-headers",
  "access-control-expose-headers",
  "vary",
];

async function send(server, [line, body, headers]) {
  const [method, path] = line.split(" ");
  const isJson = typeof body === "object" && !Buffer.isBuffer(body);
  const options = { method, headers, body: isJson ? JSON.stringify(body) : body };
  const reply = await fetch(server.url + path, options);
  return { status: reply.status, headers: reply.headers, text: await reply.text() };
}

const itemsOf = (header) => header?.toLowerCase().split(/\s*,\s*/) ?? [];

/** Compares statuses and headers, and returns the two replies. */
async function compareHeads(request) {
  const [now, then] = await Promise.all([send(current, request), send(released, request)]);
  assert.equal(now.status, then.status, now.text.slice(0, 300));
  for (const name of EXACT_HEADERS.filter((name) => then.headers.has(name))) {
    assert.equal(now.headers.get(name), then.headers.get(name), name);
  }
  for (const name of LIST_HEADERS) {
    for (const item of itemsOf(then.headers.get(name))) {
      assert.ok(itemsOf(now.headers.get(name)).includes(item), `${name} lost ${item}`);
    }
  }
  return [now, then];
}

async function compare(request) {
  const [now, then] = await compareHeads(request);
  if (then.text.startsWith("{")) {
    assertKept(JSON.parse(now.text), JSON.parse(then.text));
  } else {
    assert.equal(now.text, then.text);
  }
}

for (const [group, list] of Object.entries(requests)) {
  for (const [index, request] of list.entries()) {
    test(`${group} ${index}: ${request[0]}`, () => compare(request));
  }
}

test("what the release wrote can be sent back", async () => {
  const { tests } = JSON.parse((await send(released, ["GET /tests"])).text);
  await compare(["POST /check", { cases: tests.map((entry) => ({ ...entry, output: 33 })) }]);
  for (const { board } of tests.slice(0, 8)) {
    const { moves } = JSON.parse((await send(released, ["POST /solve?include_moves", board])).text);
    await compare(["POST /check", { board, moves }]);
    let round = { board };
    for (const move of moves) {
      const request = ["POST /step", { ...round, move }];
      await compare(request);
      round = JSON.parse((await send(released, request)).text);
      await compare(["POST /solve", round]);
    }
  }
});

for (const path of ["/", "/openapi.yaml"]) {
  test(`GET ${path} is served, and can be cached`, async () => {
    const [now] = await compareHeads([`GET ${path}`]);
    const headers = { "If-None-Match": now.headers.get("etag") };
    assert.equal((await send(current, [`GET ${path}`, undefined, headers])).status, 304);
  });
}

test("every metric keeps its name and type", async () => {
  const replies = await compareHeads(["GET /metrics"]);
  const [now, then] = replies.map(({ text }) => text.match(/^# TYPE .*/gm));
  assert.deepEqual(then.filter((metric) => !now.includes(metric)), []);
});
