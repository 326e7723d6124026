// Calls the service over a socket, and holds each exchange to openapi.yaml.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text as readText } from "node:stream/consumers";
import Ajv from "ajv/dist/2020.js";
import { parse } from "yaml";
import { root, serve } from "../../support/teenshark.mjs";

export const source = readFileSync(join(root, "openapi.yaml"), "utf8");

/** Replaces each reference with its target. The contract has no cycles. */
function inline(node, whole = node) {
  if (node === null || typeof node !== "object") return node;
  if (Array.isArray(node)) return node.map((item) => inline(item, whole));
  if (node.$ref) {
    const keys = node.$ref.split("/").slice(1);
    return inline(keys.reduce((parent, key) => parent[key], whole), whole);
  }
  return Object.fromEntries(Object.entries(node).map(([key, item]) => [key, inline(item, whole)]));
}

export const contract = inline(parse(source));

/** Each path's GET or POST. */
export const routes = Object.entries(contract.paths).map(([path, item]) => ({
  path,
  method: item.get ? "GET" : "POST",
  operation: item.get ?? item.post,
}));

// The replies that the contract's introduction describes, and that belong to no operation.
const { BadRequest, MethodNotAllowed, NotModified } = contract.components.responses;
const { Allow } = contract.components.headers;
const NOT_FOUND = { content: BadRequest.content };
const PREFLIGHT = {
  headers: {
    Allow,
    "Access-Control-Allow-Methods": Allow,
    "Access-Control-Allow-Headers": { required: true, schema: { const: "Content-Type, *" } },
    "Access-Control-Max-Age": { required: true, schema: { const: "86400" } },
  },
};
const FILE_TYPES = ["text/html", "text/javascript", "text/css", "text/plain", "image/svg+xml"];
const FILE = {
  headers: NotModified.headers,
  content: Object.fromEntries(FILE_TYPES.map((type) => [type, { schema: { type: "string" } }])),
};

/** HEAD, and the 405 of a wrong method, are described under the path's GET or POST. */
function operationOf(method, path) {
  if (method === "OPTIONS") {
    return { responses: { 204: PREFLIGHT, 400: BadRequest, 404: NOT_FOUND } };
  }
  const responses = { 200: FILE, 304: NotModified, 404: NOT_FOUND, 405: MethodNotAllowed };
  return routes.find((route) => route.path === path)?.operation ?? { responses };
}

/** Every exchange so far, for tests of coverage. */
export const history = [];

export const ajv = new Ajv({ strictTypes: false, formats: { int64: true } });

function conform(schema, value, what) {
  const validate = ajv.compile(schema);
  if (validate(value)) return;
  assert.fail(`${what}: ${ajv.errorsText(validate.errors)} in ${JSON.stringify(value)}`);
}

// HTTP's own headers, and those that the contract's introduction gives to every reply.
const COMMON = /^(date|connection|content-(type|length)|vary|access-control-allow-origin)$/;

function checkHeaders({ headers, label }, response) {
  const stray = new Set(Object.keys(headers).filter((name) => !COMMON.test(name)));
  for (const [name, { required, schema }] of Object.entries(response.headers ?? {})) {
    const value = headers[name.toLowerCase()];
    if (required || value !== undefined) conform(schema, value, `${label}, header ${name}`);
    stray.delete(name.toLowerCase());
  }
  if (headers["retry-after"]) {
    assert.equal(headers["access-control-expose-headers"], "Retry-After");
    stray.delete("access-control-expose-headers");
  }
  assert.deepEqual([...stray], [], `${label} has undocumented headers`);
}

function checkBody(reply, response, method) {
  const { label, type, text } = reply;
  assert.ok(type ? response.content?.[type] : !response.content, `${label} has the type ${type}`);
  if (!type || method === "HEAD") return assert.equal(text, "");

  const isJson = type.endsWith("json");
  reply.body = isJson ? JSON.parse(text) : text;
  conform(response.content[type].schema, reply.body, label);
  if (isJson) assert.equal(text, JSON.stringify(reply.body) + "\n", `${label} is not compact`);
  if (type === "application/problem+json") assert.equal(reply.body.status, reply.status);
}

function checkAccepted({ label, body }, operation, query, json) {
  for (const name of query.keys()) {
    const isDocumented = operation.parameters?.some((parameter) => parameter.name === name);
    assert.ok(isDocumented || !operation.responses[422], `${label} took the parameter ${name}`);
  }
  // A batch is accepted even if some of its boards are not.
  if (json !== undefined && !body.results?.some((result) => result.error)) {
    conform(operation.requestBody.content["application/json"].schema, json, `${label}, request`);
  }
}

async function send(url, method, headers, body) {
  const length = body === undefined ? {} : { "Content-Length": Buffer.byteLength(body) };
  const sent = request(url, { method, headers: { ...length, ...headers }, agent: false });
  const [reply] = await once(sent.end(body), "response");
  const type = reply.headers["content-type"]?.split(";")[0];
  return { status: reply.statusCode, headers: reply.headers, type, text: await readText(reply) };
}

/**
 * Makes a request such as "POST /solve", and fails unless the contract allows the reply and, if it
 * was accepted, the request. A string or a Buffer is sent as it is, and anything else as JSON.
 */
async function call(server, line, body, headers = {}) {
  const [method, target] = line.split(" ");
  const url = new URL(target, server.url);
  const json = typeof body === "string" || Buffer.isBuffer(body) ? undefined : body;
  const reply = await send(url, method, headers, json === undefined ? body : JSON.stringify(json));

  const operation = operationOf(method, url.pathname);
  const response = operation.responses[reply.status];
  reply.label = `${line} → ${reply.status}`;
  assert.ok(response, `${reply.label} is not documented: ${reply.text}`);
  checkHeaders(reply, response);
  checkBody(reply, response, method);
  if (reply.status === 200) checkAccepted(reply, operation, url.searchParams, json);
  history.push({ operation, ...reply });
  return reply;
}

/** Starts a server for the length of a test. `ok` is a `call` that returns the body of a 200. */
export async function connect(t, flags) {
  const server = await serve(flags);
  t.after(() => server.stop());
  const ok = async (...args) => {
    const reply = await call(server, ...args);
    assert.equal(reply.status, 200, `${reply.label}: ${reply.text}`);
    return reply.body;
  };
  return { server, ok, call: (...args) => call(server, ...args) };
}
