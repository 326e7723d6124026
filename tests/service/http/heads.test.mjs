// What the server makes of a request's target, query and headers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { run } from "../../support/teenshark.mjs";
import { ask, board, get, post, serveFor } from "./wire.mjs";

test("a target is a path or an HTTP URL, and nothing else reaches a route", async (t) => {
  const server = await serveFor(t);
  for (const target of ["http://x/metrics", "HTTPS://x:1/metrics", "http://x"]) {
    assert.equal((await ask(server, get(target))).status, 200, target);
  }
  for (const target of "*://x/metrics ://x/metrics ftp://x/metrics metrics /%6detrics".split(" ")) {
    assert.match(String((await ask(server, get(target))).status), /400|404/, target);
  }
});

test("a query's names and values are percent-decoded, once", async (t) => {
  const server = await serveFor(t);
  const solve = (query) => ask(server, post(`/solve?${query}`, board));
  assert.match((await solve("include%5Fmoves=%74rue")).body, /"moves"/);
  for (const query of ["include%255Fmoves", "include_moves%00x", "include_moves=true%00x"]) {
    assert.equal((await solve(query)).status, 422, query);
  }
});

test("a probe or a file ignores its query, and other routes don't", async (t) => {
  const server = await serveFor(t);
  for (const path of ["/healthz", "/metrics", "/", "/docs", "/openapi.json"]) {
    assert.equal((await ask(server, get(`${path}?_=1&_=2`))).status, 200, path);
  }
  const inKorean = (query) => ask(server, get(`/extras/no?${query}lang=ko`));
  assert.equal((await inKorean("a=1&".repeat(20))).body, (await inKorean("")).body);
  assert.equal((await ask(server, get("/tests?_=1"))).status, 422);
  assert.equal((await ask(server, post("/solve?_=1", board))).status, 422);
});

test("8 KiB of headers are accepted, as one line, as many, or as cookies", async (t) => {
  const server = await serveFor(t);
  const pieces = (count, name) =>
    Array.from({ length: count }, (_, i) => `${name}${i}`.padEnd(8192 / count - 2, "x"));
  const divided = [pieces(1, "X: "), pieces(128, "X: "), pieces(1, "Cookie: a=")];
  divided.push([`Cookie: ${pieces(50, "a=").join("; ")}`]);
  for (const headers of divided) {
    const what = `${headers.length} of ${headers[0].slice(0, 12)}`;
    assert.equal((await ask(server, post("/solve", board, ...headers)))?.status, 200, what);
    const body = board.padEnd(60_000);
    assert.equal((await ask(server, post("/solve", body, ...headers)))?.status, 200, what);
    assert.equal((await ask(server, get("/", ...headers)))?.status, 200, what);
  }
  assert.equal((await ask(server, get("/", `X: ${"x".repeat(27_000)}`))).status, 431);
});

test("a list in a header may take several lines", async (t) => {
  const server = await serveFor(t);
  const accept = ["Accept: text/plain", "Accept: application/json;q=0.5"];
  for (const lines of [accept, [...accept].reverse()]) {
    assert.equal((await ask(server, post("/solve", board, ...lines))).body, "33\n");
  }
  const etag = (await ask(server, get("/"))).headers.get("etag");
  const again = get("/", `If-None-Match: ${etag}`, 'If-None-Match: "other"', "Connection: close");
  assert.equal((await ask(server, again)).status, 304);
});

async function allowed(server, origin) {
  const { headers } = await ask(server, post("/solve", "", `Origin: ${origin}`));
  return headers.get("access-control-allow-origin");
}

test("CORS is open by default, and can be turned off", async (t) => {
  assert.equal(await allowed(await serveFor(t), "https://a.example"), "*");
  assert.equal(await allowed(await serveFor(t, ["--cors-origins", "none"]), "null"), null);
});

test("a listed origin matches with or without its default port, and no other does", async (t) => {
  const list = "https://a.example:443, http://B.example:80,https://c.example:80,http://d.example";
  const server = await serveFor(t, ["--cors-origins", list]);
  for (const origin of "https://a.example http://b.example https://c.example:80".split(" ")) {
    assert.equal(await allowed(server, origin), origin);
  }
  const others = `http://a.example https://a.example:4 https://a.exam https://c.example
    http://d.example.org http://d.example:8080`;
  for (const origin of [...others.split(/\s+/), list, ""]) {
    assert.equal(await allowed(server, origin), null, origin);
  }
});

test("a list of anything but origins stops the start", () => {
  for (const list of "a.example https://a.example/ https://*.example *,https://a x://".split(" ")) {
    const { status, stderr } = run(["serve", "--cors-origins", list], { timeout: 20_000 });
    assert.equal(status, 2, list);
    assert.match(stderr, /--cors-origins must be/);
  }
});

test("a listed origin may load the element, and every module that it imports", async (t) => {
  const origin = "https://judge.example";
  const server = await serveFor(t, ["--cors-origins", origin]);
  const modules = new Set(["/teenshark-game.js"]);
  for (const path of modules) {
    const { headers, body } = await ask(server, get(path, `Origin: ${origin}`));
    assert.match(headers.get("content-type"), /^text\/javascript/, path);
    assert.equal(headers.get("access-control-allow-origin"), origin, path);
    assert.equal(headers.get("vary"), "Origin");
    for (const [, name] of body.matchAll(/from "(\..+?)";/g)) {
      modules.add(new URL(name, origin + path).pathname);
    }
  }
  assert.ok(modules.size > 1);
});

test("the server's own refusals follow ?lang=", async (t) => {
  const server = await serveFor(t);
  for (const refused of [
    (query) => post(`/solve${query}`, board, "Transfer-Encoding: chunked").replace("1.1", "1.0"),
    (query) => post(`/solve${query}`, board, "Content-Encoding: gzip"),
    (query) => post(`/solve${query}`, " ".repeat(70_000)),
    (query) => get(`/nowhere${query}`),
  ]) {
    const detail = async (query) =>
      Buffer.from((await ask(server, refused(query))).body, "latin1").toString();
    assert.match(await detail("?lang=ko"), /[가-힣]/);
    assert.equal(await detail("?lang=ko-KR"), await detail("?lang=ko"));
    assert.doesNotMatch(await detail(""), /[가-힣]/);
  }
});
