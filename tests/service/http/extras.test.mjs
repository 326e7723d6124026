import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { must, scratchFolder } from "../../support/command.mjs";
import { until } from "../../support/teenshark.mjs";
import { ask, board, get, metric, open, post, serveFor, solved, untilIdle } from "./wire.mjs";

const outside = scratchFolder();
const folder = join(outside, "extras");
const script = "export const python = true;\n";
const large = randomBytes(4 << 20);
const types = {
  "a.mjs": "text/javascript; charset=utf-8",
  "a.css": "text/css; charset=utf-8",
  "a.json": "application/json",
  "a.wasm": "application/wasm",
  "a.zip": "application/zip",
  LICENSE: "text/plain; charset=utf-8",
};
mkdirSync(join(folder, "lib"), { recursive: true });
for (const name of Object.keys(types)) writeFileSync(join(folder, "lib", name), script);
for (const name of ["a.mjs", "only.js"]) {
  writeFileSync(join(folder, `lib/${name}.gz`), gzipSync(script));
}
writeFileSync(join(folder, "large.wasm"), large);

const serveExtras = (t, ...flags) => serveFor(t, ["--extras", folder, ...flags]);

test("each file is served with its type, whatever the query", async (t) => {
  const server = await serveExtras(t, "--access-log");
  for (const [name, type] of Object.entries(types)) {
    const { status, headers, body } = await ask(server, get(`/extras/lib/${name}?v=1`));
    assert.deepEqual([status, headers.get("content-type"), body], [200, type, script]);
    assert.equal(headers.get("x-content-type-options"), "nosniff");
  }
  await until(() => server.stdout.includes(`"status":200,"bytes":${script.length},`));
});

test("a file's name is percent-decoded, once", async (t) => {
  for (const name of ["a b.txt", "상어+1.txt", "a%20b.txt"]) writeFileSync(join(folder, name), name);
  const server = await serveExtras(t);
  for (const [path, name] of [
    ["a%20b.txt", "a b.txt"],
    [`${encodeURI("상어")}+1.txt`, "상어+1.txt"],
    ["a%2520b.txt", "a%20b.txt"],
  ]) {
    const { body } = await ask(server, get(`/extras/${path}`));
    assert.equal(Buffer.from(body, "latin1").toString(), name);
  }
});

test("the gzipped copy goes to a client that takes it, or if there is no other", async (t) => {
  const server = await serveExtras(t);
  for (const [name, accepted, encoding] of [
    ["a.mjs", "br, GZIP;q=0.5", "gzip"],
    ["a.mjs", "br, gzip;q=0", null],
    ["a.mjs", "identity", null],
    ["a.css", "gzip", null],
    ["only.js", "identity", "gzip"],
  ]) {
    const reply = await ask(server, get(`/extras/lib/${name}`, `Accept-Encoding: ${accepted}`));
    assert.equal(reply.headers.get("content-encoding"), encoding, `${name} ${accepted}`);
    assert.equal(reply.body, encoding ? gzipSync(script).toString("latin1") : script);
    assert.match(reply.headers.get("content-type"), /javascript|css/);
    assert.equal(reply.headers.get("vary"), "Accept-Encoding");
  }
});

test("a cached file is not sent again, until it or its encoding changes", async (t) => {
  const wire = await open(await serveExtras(t));
  const again = async (path, ...headers) => {
    const etag = (await wire.ask(get(path))).headers.get("etag");
    return async () => (await wire.ask(get(path, `If-None-Match: ${etag}`, ...headers))).status;
  };
  assert.equal(await (await again("/extras/lib/a.mjs", "Accept-Encoding: gzip"))(), 200);
  writeFileSync(join(folder, "changing.txt"), "before");
  const revalidate = await again("/extras/changing.txt");
  assert.equal(await revalidate(), 304);
  writeFileSync(join(folder, "changing.txt"), "afterwards");
  assert.equal(await revalidate(), 200);
});

test("nothing but the folder's own visible files is served, and none stays open", async (t) => {
  const secret = join(outside, "secret");
  for (const path of [secret, `${secret}.gz`, join(folder, ".hidden")]) writeFileSync(path, "x");
  symlinkSync(secret, join(folder, "link"));
  symlinkSync(secret, join(folder, "packed.gz"));
  symlinkSync(outside, join(folder, "up"));
  must("mkfifo", [join(folder, "fifo")]);
  const server = await serveExtras(t);
  const descriptors = () => readdirSync(`/proc/${server.child.pid}/fd`).length;
  const wire = await open(server);
  await wire.ask(get("/healthz"));
  const before = descriptors();

  const names = `../secret lib/../../secret %2e%2e/secret ..%2fsecret %252e%252e/secret ..\\secret
    lib%2f%2e%2e%2f%2e%2e%2fsecret %2ehidden ${encodeURIComponent(secret)}
    ${secret} link packed up/secret .hidden fifo lib lib/ lib//a.css lib/a.css/ lib/a.css%00 none`;
  for (const name of [...names.split(/\s+/), "", "a".repeat(5000)]) {
    const { status, body } = await wire.ask(get(`/extras/${name}`));
    assert.deepEqual([status, JSON.parse(body).code], [404, "not_found"], name);
  }
  assert.equal((await wire.ask(post("/extras/lib/a.css", ""))).status, 405);
  assert.equal((await wire.ask(get("/extras/lib/a.css"))).status, 200);
  await until(() => descriptors() === before);
});

test("without the folder the server says so, and serves all the rest", async (t) => {
  const server = await serveFor(t, ["--extras", join(outside, "missing")]);
  assert.match(server.stderr, /can't read the extras in .*missing/);
  for (const each of [server, await serveFor(t)]) {
    assert.equal((await ask(each, get("/extras/lib/a.css"))).status, 404);
    assert.equal((await ask(each, post("/solve", board))).body, solved);
  }
});

async function startDownload(server) {
  const wire = await open(server);
  wire.socket.pause();
  await wire.send(get("/extras/large.wasm"));
  await until(() => wire.socket.readableLength > 0);
  return wire;
}

// These mostly wait, each on a server of its own.
describe("slow downloads", { concurrency: true }, () => {
  test("one outlasts --request-timeout, takes no buffer and delays no one", async (t) => {
    const server = await serveExtras(t, "--threads", "1", "--request-timeout", "2");
    const wire = await startDownload(server);
    for (let i = 0; i < 30; i++, await sleep(100)) {
      wire.socket.read();
      assert.equal((await ask(server, post("/solve", board))).body, solved);
    }
    assert.ok(wire.unread.length < large.length);
    assert.equal(await metric(server, "buffered_bytes"), 0);
    wire.socket.resume();
    assert.ok((await wire.reply())?.body === large.toString("latin1"));
  });

  // That is all that the server sees of a slow reader, until the reader's kernel has room for more.
  test("a download may stand still for longer than both timeouts", async (t) => {
    const server = await serveExtras(t, "--idle-timeout", "1", "--request-timeout", "1");
    const wire = await startDownload(server);
    await sleep(4000);
    wire.socket.resume();
    assert.ok((await wire.reply())?.body === large.toString("latin1"));
  });

  test("a download that stands still for ten times --idle-timeout is ended", async (t) => {
    const server = await serveExtras(t, "--idle-timeout", "1", "--request-timeout", "600");
    await startDownload(server);
    await untilIdle(server);
  });

  test("a slow download gives up its place when another client waits for one", async (t) => {
    const server = await serveExtras(t, "--max-connections", "1", "--request-timeout", "1");
    const wire = await startDownload(server);
    const reading = setInterval(() => wire.socket.read(), 200);
    t.after(() => clearInterval(reading));
    assert.equal((await ask(server, post("/solve", board))).body, solved);
    assert.ok(wire.unread.length < large.length / 2);
  });
});
