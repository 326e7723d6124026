// Runs the examples of openapi.yaml. A request and its reply share a name.
import assert from "node:assert/strict";
import test from "node:test";
import { ajv, connect, routes } from "./contract.mjs";

const examplesIn = (content = {}) =>
  Object.entries(content).flatMap(([type, { schema, examples = {} }]) =>
    Object.entries(examples).map(([name, { value }]) => ({ name, type, schema, value })),
  );

/** An example's request is a body, or else needs none. */
const requestsOf = ({ operation }) =>
  operation.requestBody
    ? examplesIn(operation.requestBody.content).map(({ name, value }) => ({ name, body: value }))
    : examplesIn(operation.responses[200].content).map(({ name }) => ({ name }));

const repliesOf = ({ operation }) =>
  Object.entries(operation.responses).flatMap(([status, { content }]) =>
    examplesIn(content).map((example) => ({ ...example, status: Number(status) })),
  );

/** Cuts a reply down to the example's fields, and each text or list to the example's length. */
function startOf(reply, example) {
  if (reply.slice) return reply.slice(0, example.length);
  const fields = Object.entries(example);
  return Object.fromEntries(fields.map(([key, value]) => [key, startOf(reply[key], value)]));
}

test("the examples of openapi.yaml", async (t) => {
  const { call } = await connect(t);
  const identify = ({ name, value }) => `${name}: ${JSON.stringify(value)}`;
  const notRun = new Set(routes.flatMap(repliesOf).map(identify));

  for (const route of routes) {
    const requests = requestsOf(route);
    assert.ok(requests.length > 0, `${route.path} has no example`);
    for (const { name, body } of requests) {
      await t.test(`${route.path}: ${name}`, async () => {
        const expected = repliesOf(route).find((reply) => reply.name === name);
        assert.ok(expected, "no reply has this name");
        notRun.delete(identify(expected));
        const reply = await call(`${route.method} ${route.path}`, body, { Accept: expected.type });
        const value = name === "start" ? startOf(reply.body, expected.value) : reply.body;
        assert.deepEqual([reply.status, reply.type], [expected.status, expected.type]);
        assert.deepEqual(value, expected.value);
      });
    }
  }
  assert.deepEqual([...notRun], [], "these replies have no request");
});

/** Yields the path and value of each object in a JSON value. */
function* objectsIn(value, path = "") {
  if (value === null || typeof value !== "object") return;
  if (!Array.isArray(value)) yield [path, value];
  for (const [key, item] of Object.entries(value)) yield* objectsIn(item, `${path}/${key}`);
}

test("a reply with a stray field, or without a field, breaks its schema", () => {
  const optional = /^\/moves$|\/(pointer|params\/(found|missing))$/;
  for (const { name, schema, value } of routes.flatMap(repliesOf)) {
    if (schema.type === undefined) continue; // the contract itself, which has no schema here
    const reply = structuredClone(value);
    for (const [path, object] of objectsIn(reply)) {
      object.stray = 1;
      assert.ok(!ajv.validate(schema, reply), `${name}: ${path} takes any field`);
      delete object.stray;
      for (const [key, item] of Object.entries(object)) {
        const field = `${path}/${key}`;
        delete object[key];
        assert.equal(ajv.validate(schema, reply), optional.test(field), `${name}: no ${field}`);
        object[key] = item;
      }
    }
  }
});
