// The Kubernetes and Compose files: valid, and consistent with the server that they start.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse, parseAllDocuments } from "yaml";
import { root, run } from "../../support/teenshark.mjs";

const read = (name) => readFileSync(join(root, "deploy", name), "utf8");
const manifests = parseAllDocuments(read("kubernetes.yaml")).map((document) => document.toJS());
const spec = Object.fromEntries(manifests.map(({ kind, spec }) => [kind, spec]));
const pod = spec.Deployment.template.spec;
const [container] = pod.containers;
const composeDefaults = read("compose.yaml").replace(/\$\{\w+:-(.*?)\}/g, "$1");
const { "replica-1": replica, proxy } = parse(composeDefaults, { merge: true }).services;

const flags = run(["serve", "--help"]).stdout.match(/(?<=^ +--)\S+/gm);
const known = flags.map((flag) => `TEENSHARK_${flag.toUpperCase().replaceAll("-", "_")}`);

/** Copies a value. Each field's path stays in `unread` until something reads it from the copy. */
function watched(value, unread, path = "") {
  if (typeof value !== "object") return value;
  const copy = Array.isArray(value) ? [] : {};
  for (const key of Object.keys(value)) {
    const field = watched(value[key], unread, `${path}/${key}`);
    unread.add(`${path}/${key}`);
    const get = () => (unread.delete(`${path}/${key}`), field);
    Object.defineProperty(copy, key, { get, enumerable: true });
  }
  return copy;
}

for (const manifest of manifests) {
  test(`the ${manifest.kind} fits Kubernetes' schema`, async () => {
    const models = await import(`kubernetes-models/${manifest.apiVersion}/${manifest.kind}`);
    // The validator lets a misspelt field pass, but it reads every field that it knows.
    const unread = new Set();
    models[manifest.kind].prototype.validate.call(watched(manifest, unread));
    assert.deepEqual([...unread], []);
  });
}

test("every selector and named port leads to the pod", () => {
  const { labels } = spec.Deployment.template.metadata;
  assert.deepEqual(spec.Service.selector, labels);
  assert.deepEqual(spec.Deployment.selector.matchLabels, labels);
  assert.deepEqual(spec.PodDisruptionBudget.selector.matchLabels, labels);
  assert.deepEqual(spec.NetworkPolicy.podSelector.matchLabels, labels);
  const [{ name }] = container.ports;
  assert.equal(spec.Service.ports[0].targetPort, name);
  assert.equal(container.readinessProbe.httpGet.port, name);
  assert.equal(container.livenessProbe.httpGet.port, name);
});

const platforms = {
  Kubernetes: {
    env: Object.fromEntries(container.env.map(({ name, value }) => [name, value])),
    grace: pod.terminationGracePeriodSeconds,
  },
  Compose: { env: replica.environment, grace: parseInt(replica.stop_grace_period) },
};
for (const [platform, { env, grace }] of Object.entries(platforms)) {
  test(`${platform} sets only variables that the server has`, () => {
    assert.deepEqual(Object.keys(env).filter((name) => !known.includes(name)), []);
  });

  test(`${platform} waits out the server's shutdown before it kills`, () => {
    assert.ok(Number(env.TEENSHARK_DRAIN_DELAY) + Number(env.TEENSHARK_SHUTDOWN_TIMEOUT) < grace);
  });
}

test("Compose passes on every setting that the image and the ports don't fix", () => {
  const missing = (names, { environment }) => names.filter((name) => !(name in environment));
  const fixed = ["TEENSHARK_HOST", "TEENSHARK_PORT", "TEENSHARK_EXTRAS"];
  assert.deepEqual(missing(known, replica), fixed);
  const proxySettings = new Set(read("haproxy.cfg").match(/(?<=\$\{)\w+/g));
  assert.deepEqual(missing([...proxySettings], proxy), ["BIND", "TLS_PEM"]);
});
