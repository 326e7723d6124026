// Sends the same requests to the release and to today's build.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { samples, serve, until } from "../../support/teenshark.mjs";
import { assertKept } from "./kept.mjs";
import { releasedBinary } from "./release.mjs";
import { requests } from "./requests.mjs";

/** Starts today's server and the release's, in that order. */
const serveBoth = (flags, env) =>
  Promise.all([serve(flags, { env }), serve(flags, { env, command: [releasedBinary] })]);
const stop = (servers) => Promise.all(servers.map((server) => server.stop()));

const defaults = await serveBoth();
const [current, released] = defaults;
after(() => stop(defaults));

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
async function compareHeads(request, servers = defaults) {
  const [now, then] = await Promise.all(servers.map((server) => send(server, request)));
  assert.equal(now.status, then.status, now.text.slice(0, 300));
  for (const name of EXACT_HEADERS) {
    assert.equal(now.headers.get(name), then.headers.get(name), name);
  }
  for (const name of LIST_HEADERS) {
    for (const item of itemsOf(then.headers.get(name))) {
      assert.ok(itemsOf(now.headers.get(name)).includes(item), `${name} lost ${item}`);
    }
  }
  return [now, then];
}

async function compare(request, servers) {
  const [now, then] = await compareHeads(request, servers);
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

for (const path of ["/", "/docs", "/teenshark-game.js", "/openapi.yaml", "/openapi.json"]) {
  test(`GET ${path} is served, and can be cached`, async () => {
    const [now] = await compareHeads([`GET ${path}`]);
    const headers = { "If-None-Match": now.headers.get("etag") };
    assert.equal((await send(current, [`GET ${path}`, undefined, headers])).status, 304);
  });
}

/** The fields and the listed values, such as codes, anywhere in a schema. */
function namesIn(schema) {
  if (schema === null || typeof schema !== "object") return [];
  const { properties = {}, enum: values = [], const: value = [] } = schema;
  return [Object.keys(properties), values, value, ...Object.values(schema).map(namesIn)].flat();
}

function promisesOf({ paths, components }) {
  const within = (group, list) =>
    Object.entries(group).flatMap(([key, value]) => list(value).map((name) => `${key} ${name}`));
  return [...within(paths, Object.keys), ...within(components.schemas, namesIn)];
}

test("the contract keeps every route, schema, field and code", async () => {
  const replies = await compareHeads(["GET /openapi.json"]);
  const [now, then] = replies.map(({ text }) => promisesOf(JSON.parse(text)));
  for (const promise of ["/diagnose post", "Finding log_line", "Finding bad_restore"]) {
    assert.ok(then.includes(promise), promise);
  }
  assert.deepEqual(then.filter((promise) => !now.includes(promise)), []);
});

test("every metric keeps its name and type", async () => {
  const replies = await compareHeads(["GET /metrics"]);
  const [now, then] = replies.map(({ text }) => text.match(/^# TYPE .*/gm));
  assert.deepEqual(then.filter((metric) => !now.includes(metric)), []);
});

const SETTINGS = {
  "max-body": "1K",
  "max-batch-body": "2K",
  "max-boards": "2",
  "max-json-values": "200",
  "cors-origins": "https://a.example,https://b.example",
};
const asFlags = Object.entries(SETTINGS).flatMap(([name, value]) => [`--${name}`, value]);
const variableFor = (name) => `TEENSHARK_${name.toUpperCase().replaceAll("-", "_")}`;
const asVariables = Object.fromEntries(
  Object.entries(SETTINGS).map(([name, value]) => [variableFor(name), value]),
);

for (const [way, flags, env] of [["flags", asFlags], ["variables", [], asVariables]]) {
  test(`settings given as ${way} have the same effect`, async (t) => {
    const servers = await serveBoth(flags, env);
    t.after(() => stop(servers));
    const { input } = samples[0];
    for (const request of [
      ["POST /solve", input.padEnd(1024)],
      ["POST /solve", input.padEnd(1025)],
      ["POST /solve/batch", input.repeat(2).padEnd(2048)],
      ["POST /solve/batch", input.padEnd(2049)],
      ["POST /solve/batch", input.repeat(3)],
      ["POST /solve/batch", Array(200).fill(0)],
      ["POST /solve", input, { Origin: "https://b.example" }],
      ["POST /solve", input, { Origin: "https://c.example" }],
    ]) {
      await compare(request, servers);
    }
  });
}

test("a line of the access log keeps its fields", async (t) => {
  const servers = await serveBoth(["--access-log"]);
  t.after(() => stop(servers));
  await compare(["POST /solve", samples[0].input], servers);
  await until(() => servers.every(({ stdout }) => stdout.endsWith("\n")));
  const [now, then] = servers.map(({ stdout }) => JSON.parse(stdout));
  for (const [field, value] of Object.entries(then)) {
    assert.equal(typeof now[field], typeof value, field);
  }
  assert.deepEqual([now.method, now.status], [then.method, then.status]);
});
