// Draws every documented reply from the service, and then checks that none was left out.
import assert from "node:assert/strict";
import { createConnection } from "node:net";
import test from "node:test";
import { samples, until } from "../../support/teenshark.mjs";
import { connect, contract, history, routes, source } from "./contract.mjs";
import { asJson } from "./openapi-json.mjs";
import { casesWithSymptoms, logs, outcomes, watchedLog } from "./programs.mjs";
import { refusals } from "./refusals.mjs";

const { board, input } = samples[0];

/** A request that the route accepts, padded with spaces to `length` bytes. */
function goodBody(path, length = 0) {
  const bodies = {
    "/generate": {},
    "/check": { board, output: 33 },
    "/diagnose": { board, log: "" },
  };
  return JSON.stringify(bodies[path] ?? board).padEnd(length);
}

test("each route", async (t) => {
  const { call, ok } = await connect(t);
  for (const { path, method } of routes) {
    await t.test(`${method} ${path}`, async () => {
      const line = `${method} ${path}`;
      const allow = method === "GET" ? "GET, HEAD, OPTIONS" : "POST, OPTIONS";
      const limit = ["/solve/batch", "/check", "/diagnose"].includes(path) ? 4 << 20 : 64 << 10;

      await ok(line, goodBody(path, limit));
      const large = await call(line, goodBody(path, limit + 1));
      assert.deepEqual(large.body.params, { max_bytes: limit });

      assert.equal((await call(`HEAD ${path}`)).status, method === "GET" ? 200 : 405);
      assert.equal((await call(`DELETE ${path}`)).headers.allow, allow);
      const { headers } = await call(`OPTIONS ${path}`);
      assert.deepEqual([headers.allow, headers["access-control-allow-methods"]], [allow, allow]);

      for (const compressed of [line, `OPTIONS ${path}`]) {
        const refused = await call(compressed, undefined, { "Content-Encoding": "gzip" });
        assert.equal(refused.body.code, "invalid_request");
      }
      const { body } = await call(`${line}?ref=blog`, goodBody(path));
      const readsQuery = "422" in contract.paths[path][method.toLowerCase()].responses;
      assert.equal(body.code, readsQuery ? "unknown_field" : undefined);
    });
  }

  await t.test("the service has no other", async () => {
    const served = (await ok("GET /metrics")).match(/(?<=route=")\/[^"]*/g);
    const documented = [...routes.map(({ path }) => path), "/docs", "/extras/"];
    assert.deepEqual(new Set(served), new Set(documented));
  });
});

test("a 404, a 405 and the usage each give a request that works", async (t) => {
  const { call, ok } = await connect(t);
  const fallback = "POST /solve";
  const meant = { "/": fallback, "/nowhere": fallback, "/extras/a.js": fallback };
  for (const { method, path } of routes.filter(({ path }) => path !== "/")) {
    meant[path] = meant[`/api${path.toUpperCase()}/`] = `${method} ${path}`;
  }
  for (const [language, advice] of Object.entries({
    en: /try (\w+ \S+)(?: with the body (.+))?$/i,
    ko: /예: (\w+ [^\s,]+)(?:, 본문 (.+))?$/,
  })) {
    const usage = await ok(`GET /?lang=${language}`, undefined, { Accept: "text/plain" });
    await ok(...usage.trim().match(advice).slice(1));
    for (const [path, expected] of Object.entries(meant)) {
      const { detail } = (await call(`PUT ${path}?lang=${language}`)).body;
      const [, line, body] = detail.match(advice);
      assert.equal(line, expected, path);
      await ok(line, body);
    }
  }
});

test("an illegal move is told the fish in reach, in words", async (t) => {
  const { call, ok } = await connect(t);
  const { state, legal_moves } = await ok("POST /step", { board });
  assert.equal(legal_moves.length, 3);
  for (const language of ["en", "ko"]) {
    const move = { row: 0, col: 1 };
    const { detail } = (await call(`POST /step?lang=${language}`, { state, move })).body;
    assert.doesNotMatch(detail, /[{"]/);
    for (const { fish, row, col } of legal_moves) {
      assert.ok(detail.includes(` ${fish} (${row}, ${col})`), detail);
    }
  }
});

test("/ is the usage only if Accept prefers text or JSON to HTML", async (t) => {
  const { call, ok } = await connect(t);
  for (const [Accept, type] of [
    ["text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8", "text/html"],
    ["*/*", "text/html"],
    ["text/*", "text/html"],
    ["application/json, text/plain, */*", "text/html"],
    ["text/plain", "text/plain"],
    ["application/json", "application/json"],
    ["application/json, */*;q=0.5", "application/json"],
  ]) {
    const reply = await call("GET /", undefined, { Accept });
    assert.deepEqual([reply.type, reply.headers.vary], [type, "Accept"], Accept);
  }
  const { usage, openapi } = await ok("GET /", undefined, { Accept: "application/json" });
  await ok(`GET /${openapi}`);
  for (const { path, method } of routes.filter(({ method }) => method === "POST")) {
    assert.ok(usage.includes(`${method} ${path} `), path);
  }
  const icon = await call("GET /icon.svg", undefined, { Accept: "application/json" });
  assert.equal(icon.type, "image/svg+xml");
});

test("the contract's server is where the contract came from", () => {
  const server = new URL(contract.servers[0].url, "https://a.example/shark/openapi.json");
  assert.equal(server.href, "https://a.example/shark/");
});

test("files", async (t) => {
  const { call, ok } = await connect(t);
  assert.equal(await ok("GET /openapi.yaml"), source);
  const isCurrent = (await call("GET /openapi.json")).text === asJson();
  assert.ok(isCurrent, "run node tests/service/contract/openapi-json.mjs, and build again");
  assert.equal((await call("GET /docs")).type, "text/html");
  assert.match(await ok("GET /watcher.py"), /^def watch\(/m);
  assert.equal((await ok("GET /healthz")).version, contract.info.version);

  const assets = (await ok("GET /")).match(/(?<=(src|href)="\/?)[\w-]+\.(js|css|svg)/g);
  for (const name of ["", "openapi.yaml", "openapi.json", "docs", ...assets]) {
    const { etag } = (await call(`GET /${name}`)).headers;
    const tags = [[etag, 304], [`"0", W/${etag}`, 304], ["*", 304], ['"0"', 200]];
    for (const [known, status] of tags) {
      const reply = await call(`GET /${name}`, undefined, { "If-None-Match": known });
      assert.deepEqual([reply.status, reply.headers.etag], [status, etag], `/${name} ${known}`);
    }
  }
});

test("Accept chooses text only if it strictly prefers it", async (t) => {
  const { ok } = await connect(t);
  for (const Accept of ["text/plain", "text/*", "application/json;q=0.5, */*"]) {
    assert.equal(await ok("POST /solve?include_moves", input, { Accept }), "33\n");
    assert.equal(await ok("POST /solve/batch", input + input, { Accept }), "33\n33\n");
  }
  for (const Accept of ["*/*", "application/json, text/plain, */*", "image/png"]) {
    assert.deepEqual(await ok("POST /solve", input, { Accept }), { max_score: 33 });
  }
});

test("CORS", async (t) => {
  const [listed, other] = ["https://judge.example", "https://other.example"];
  for (const [origins, Origin, allowed, vary] of [
    ["*", other, "*"],
    [listed, listed, listed, "Origin"],
    [listed, other, undefined, "Origin"],
    ["none", listed],
  ]) {
    const { call } = await connect(t, ["--cors-origins", origins]);
    for (const line of ["OPTIONS /solve", "GET /healthz", "GET /solver"]) {
      const { headers } = await call(line, undefined, { Origin });
      assert.deepEqual([headers["access-control-allow-origin"], headers.vary], [allowed, vary]);
    }
  }
});

test("verdicts and hints", async (t) => {
  const { ok } = await connect(t);
  for (const [fields, verdict, hint] of outcomes) {
    const report = await ok("POST /check", { board, ...fields });
    assert.deepEqual([report.verdict, report.results[0].hint_code], [verdict, hint]);
  }
});

test("symptoms", async (t) => {
  const { ok } = await connect(t);
  for (const [code, cases] of Object.entries(await casesWithSymptoms(ok))) {
    const { symptoms, likely_mistakes } = await ok("POST /check", { cases });
    assert.deepEqual(likely_mistakes, [], code);
    const symptom = symptoms.find((found) => found.code === code);
    assert.ok(symptom, `${code} is not in ${JSON.stringify(symptoms)}`);
    assert.deepEqual(symptom.codes, code === "near_mistake" ? ["greedy"] : undefined);
  }
});

test("findings", async (t) => {
  const { ok } = await connect(t);
  for (const [request, code] of logs) {
    const { finding } = await ok("POST /diagnose", request);
    assert.equal(finding?.code ?? null, code, request.log.slice(0, 200));
  }
  const { code } = contract.components.schemas.Finding.properties;
  assertAllSeen(code.enum, logs.map(([, code]) => code));
});

test("the runs of one program give the simplest finding, and a pattern", async (t) => {
  const { ok } = await connect(t);
  const { tests } = await ok("POST /generate", { seed: 1, count: 8, profile: "long" });
  const cases = tests.map(({ input }) => ({ input, log: watchedLog("two-line-swap.py", input) }));
  const { index, pattern, ...shown } = await ok("POST /diagnose", { cases });
  assert.deepEqual(shown, await ok("POST /diagnose", cases[index]));
  assert.deepEqual([pattern.code, pattern.value], ["turns_past_8", null]);
  assert.deepEqual([pattern.wrong, pattern.of_wrong], [8, 8]);
  assert.equal((await ok("POST /diagnose", { cases: cases.slice(0, 3) })).pattern, null);
});

test("a body over the limit gets advice that fits its route", async (t) => {
  const { call } = await connect(t);
  const long = "x".repeat(4 << 20);
  const checked = await call("POST /check", { board, output: long });
  assert.match(checked.body.detail, /all the cases in one request/);
  const diagnosed = await call("POST /diagnose", { board, log: long });
  assert.match(diagnosed.body.detail, /the first 2,000 lines of a log/);
});

test("errors", async (t) => {
  const { call } = await connect(t);
  for (const [request, body, code, params, place] of refusals) {
    await t.test(`${request}: ${code} ${JSON.stringify(params)}`, async () => {
      const problem = (await call(request, body)).body;
      const { title, status, detail } = problem;
      assert.deepEqual(problem, { title, status, detail, code, params, ...place });
    });
  }
});

test("while the buffers are full, each route refuses a large body", async (t) => {
  const { server, call, ok } = await connect(t, ["--max-buffered", "65536"]);
  const upload = createConnection(server.port, "127.0.0.1");
  try {
    upload.write("POST /check HTTP/1.1\r\nHost: test\r\nContent-Length: 70000\r\n\r\n");
    upload.write(" ".repeat(65536));
    await until(async () => (await ok("GET /metrics")).includes("buffered_bytes 65536\n"));
    for (const { path, method } of routes) {
      assert.equal((await call(`${method} ${path}`, goodBody(path, 8192))).body.code, "overloaded");
    }
  } finally {
    upload.destroy();
  }
});

test("/healthz fails once the service is told to stop", async (t) => {
  const { server, call } = await connect(t, ["--drain-delay", "60"]);
  server.child.kill("SIGTERM");
  await until(async () => (await call("GET /healthz")).body.status === "stopping");
  assert.equal(history.at(-1).status, 503);
  server.child.kill("SIGTERM");
});

function assertAllSeen(documented, seen) {
  assert.ok(documented.length > 0);
  assert.deepEqual(documented.filter((fact) => !seen.includes(fact)), []);
}

test("every documented status and media type was seen", () => {
  const operations = routes.map(({ operation }) => operation);
  assertAllSeen(
    operations.flatMap(({ operationId, responses }) =>
      Object.entries(responses).flatMap(([status, { content = { none: {} } }]) =>
        Object.keys(content).map((type) => `${operationId} ${status} ${type}`),
      ),
    ),
    history.map(({ operation, status, type }) =>
      [operation.operationId, status, type ?? "none"].join(" "),
    ),
  );
});

test("every documented error code, param and reason was seen", () => {
  const facts = (code, names, reasons) => [code, ...[...names, ...reasons].map((x) => code + x)];
  const documented = contract.components.schemas.Problem.oneOf.flatMap(({ properties }) => {
    const { code, params } = properties;
    const names = (params.oneOf ?? [params]).flatMap((one) => Object.keys(one.properties ?? {}));
    const reasons = params.properties?.reason?.enum ?? [];
    return (code.enum ?? [code.const]).flatMap((name) => facts(`${name} `, names, reasons));
  });
  const seen = history
    .filter(({ body }) => body?.code)
    .flatMap(({ body }) => facts(`${body.code} `, Object.keys(body.params), [body.params.reason]));
  assertAllSeen(documented, seen);
});

test("every documented verdict and hint was seen", () => {
  const { verdict, hint_code } = contract.components.schemas.CaseResult.properties;
  const results = history.flatMap(({ body }) => body?.results ?? []);
  assertAllSeen([...verdict.enum, ...hint_code.enum], results.flatMap(Object.values));
});

test("every documented symptom was seen", () => {
  const symptoms = history.flatMap(({ body }) => body?.symptoms ?? []);
  const { code } = contract.components.schemas.Symptom.properties;
  assertAllSeen(code.enum, symptoms.map(({ code }) => code));
});

test("every object in the contract is closed", () => {
  JSON.stringify(contract, (key, node) => {
    if (node?.type === "object") assert.equal(node.additionalProperties, false, key);
    return node;
  });
});
