// The page's texts cover the document, and every code that the C sources can send.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root, samples, serve } from "../support/teenshark.mjs";
import { playground } from "./playground.mjs";

const source = (path) => readFileSync(join(root, "src", path), "utf8");
const sorted = (names) => [...new Set(names)].sort();
const found = (text, pattern) => sorted([...text.matchAll(pattern)].map((match) => match[1]));

/** The names in one of the page's tables, as the browser loads it. */
function keys(page, file, path) {
  return page.evaluate(
    async ([file, path]) => Object.keys(path.reduce((at, key) => at[key], await import(file))),
    [`./${file}`, path.split(".")],
  ).then(sorted);
}

playground("words", (visit) =>
  visit("every label, mistake, hint and error has its text", async (page, server) => {
    const labels = found(source("web/index.html"), /data-(?:text|label)="(\w+)"/g);
    assert.deepEqual(await keys(page, "en.js", "en.labels"), labels);
    assert.deepEqual(await keys(page, "ko.js", "ko.labels"), labels);

    const mistakes = found(source("judge/mistakes.c"), /^ {4}\{"(\w+)",/gm);
    assert.deepEqual(await keys(page, "ko-mistakes.js", "mistakes"), mistakes);

    const cases = ["", "x", "1 2", "+33"].map((output) => ({ board: samples[0].board, output }));
    const report = await page.request.post(`${server.url}/check`, { data: { cases } });
    const hints = (await report.json()).results.map((result) => result.hint_code);
    assert.deepEqual(await keys(page, "ko-mistakes.js", "hints"), sorted(hints));

    const errors = await keys(page, "ko-errors.js", "errors");
    const codes = found(source("base/problem.c"), /\[PROBLEM_\w+\] = \{"(\w+)"/g);
    const proxied = found(source("../deploy/haproxy.cfg"), /"code":"(\w+)"/g);
    assert.deepEqual(errors.filter((key) => !key.includes("/")), sorted([...codes, ...proxied]));
    const reasons = found(source("text/text.c"), /because\("(\w+)"/g);
    assert.deepEqual(found(errors.join(), /invalid_text\/(\w+)/g), reasons);
  }),
);

test("the Korean guide's sample outputs are those of its mistakes", async (t) => {
  const server = await serve();
  t.after(() => server.stop());
  const guide = readFileSync(join(root, "docs/ko.md"), "utf8");
  const rows = [...guide.matchAll(/^\| ([\d ]+) \| `(\w+)`/gm)];
  assert.ok(rows.length > 0);
  for (const [, outputs, code] of rows) {
    const cases = outputs.split(" ").map((output, n) => ({ board: samples[n].board, output }));
    const request = { method: "POST", body: JSON.stringify({ cases }) };
    const report = await (await fetch(`${server.url}/check`, request)).json();
    assert.ok(report.likely_mistakes.some(({ codes }) => `${codes}` === code), code);
  }
});
