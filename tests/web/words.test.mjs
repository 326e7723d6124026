// The page has its words in both languages, and none of the service's.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { binary, root, samples, serve } from "../support/teenshark.mjs";

const web = join(root, "src/web");
const files = readdirSync(web, { recursive: true })
  .filter((name) => /\.(js|py|html|css)$/.test(name))
  .map((name) => ({ name, bytes: readFileSync(join(web, name)) }));
const load = (name) =>
  import(`data:text/javascript;base64,${readFileSync(join(web, name), "base64")}`);

/** The name of every entry in a table of words, nested ones too. */
const namesIn = (table) =>
  Object.entries(table)
    .flatMap(([name, value]) =>
      typeof value === "object" ? namesIn(value).map((inner) => `${name}.${inner}`) : name,
    )
    .sort();

test("English and Korean have the same entries, and those that the document uses", async () => {
  const [{ en }, { ko }, { narration }] = await Promise.all(
    ["playground/en.js", "playground/ko.js", "element/narration.js"].map(load),
  );
  assert.deepEqual(namesIn(ko), namesIn(en));
  assert.deepEqual(namesIn(narration.ko), namesIn(narration.en));
  const markup = readFileSync(join(web, "playground/index.html"), "utf8");
  const used = new Set(markup.match(/(?<=data-(text|label)=")\w+/g));
  assert.deepEqual(namesIn(en.labels), [...used].sort());
});

/** The runs of five words or more between punctuation, quotes and placeholders. */
function phrasesIn(script) {
  const joined = script.replace(/["`] \+\s+["`]/g, "").replace(/^\s*(\/\/|\/?\*).*/gm, "");
  const runs = joined.toLowerCase().match(/[\p{L}\d'-]+(,? [\p{L}\d'-]+){4,}/gu);
  return runs ?? [];
}

/** The program's text without the page's own files, so every sentence that the service has. */
function textOfService() {
  const program = readFileSync(binary);
  for (const { bytes } of files) {
    const at = program.indexOf(bytes);
    if (at >= 0) program.fill(0, at, at + bytes.length);
  }
  return program.toString().toLowerCase();
}

test("the page's JavaScript has no sentence that the service also has", async (t) => {
  const service = textOfService();
  const copiedIn = (script) => phrasesIn(script).filter((phrase) => service.includes(phrase));
  const scripts = files.filter(({ name }) => name.endsWith(".js"));
  const copies = scripts.flatMap(({ name, bytes }) =>
    copiedIn(bytes.toString()).map((phrase) => `${name}: ${phrase}`),
  );
  assert.deepEqual(copies, []);

  // A copy would be found, in either language.
  const server = await serve();
  t.after(() => server.stop());
  for (const language of ["en", "ko"]) {
    const body = JSON.stringify({ board: samples[0].board, output: "debug 1 2" });
    const reply = await fetch(`${server.url}/check?lang=${language}`, { method: "POST", body });
    const [{ hint }] = (await reply.json()).results;
    assert.notDeepEqual(copiedIn(`const hint = "${hint}";`), [], hint);
  }
});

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
