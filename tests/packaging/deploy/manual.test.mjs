// The tables of docs/deploying.md, against the program that they describe.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root, run, serve } from "../../support/teenshark.mjs";

const manual = readFileSync(join(root, "docs/deploying.md"), "utf8");

const pairs = (text, pattern) =>
  Object.fromEntries([...text.matchAll(pattern)].map(([, name, value]) => [name, value]));

test("it lists every setting with its default", () => {
  const settings = pairs(run(["serve", "--help"]).stdout, /^ +(--\S+).*?(?:\(default (.+)\))?$/gm);
  settings["--threads"] = undefined; // it depends on the machine
  assert.deepEqual(pairs(manual, /^\| `(--\S+)` \| (?:`(.+?)`)?/gm), settings);
});

test("it lists every metric with its type", async (t) => {
  const server = await serve();
  t.after(server.stop);
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  const listed = pairs(manual, /^\| `(teenshark_\w+)` \| (\w+)/gm);
  assert.deepEqual(listed, pairs(metrics, /^# TYPE (\w+) (\w+)$/gm));
});
