// With ?lang=ko every sentence is Korean, and nothing else changes.
import assert from "node:assert/strict";
import test from "node:test";
import { samples } from "../../support/teenshark.mjs";
import { connect, routes } from "./contract.mjs";
import { casesWithSymptoms, logs, outcomes } from "./programs.mjs";
import { refusals } from "./refusals.mjs";

const SENTENCES = new Set(["detail", "explanation", "hint", "covers", "usage"]);
const { board, input } = samples[0];

/** Takes the sentences out of a reply. */
function split(reply) {
  const sentences = [];
  const rest = JSON.stringify(reply, (key, value) =>
    SENTENCES.has(key) ? void sentences.push(value) : value,
  );
  return { sentences, rest };
}

/** Makes a request in both languages, and returns the Korean reply. */
async function compare({ call }, line, body, headers) {
  const english = await call(line, body, headers);
  const korean = await call(line.replace(/\?|$/, "?lang=ko&"), body, headers);
  const [en, ko] = [split(english.body), split(korean.body)];
  assert.equal(ko.rest, en.rest, line);
  assert.ok(ko.sentences.length > 0, `${line} has no sentence`);
  for (const [i, sentence] of ko.sentences.entries()) {
    assert.match(sentence, /[가-힣]/, `${line}: ${sentence}`);
    assert.notEqual(sentence, en.sentences[i], line);
    assert.doesNotMatch(sentence, /\b(the|an?|is|of)\s/, `partly English: ${sentence}`);
    assert.doesNotMatch(sentence + en.sentences[i], /{[a-z_]+}/, `${line} lacks a fact`);
  }
  return korean.body;
}

test("errors", async (t) => {
  const service = await connect(t);
  for (const [line, body] of refusals.filter(([line]) => !line.includes("lang="))) {
    await compare(service, line, body);
  }
  await compare(service, "POST /solve/batch", { boards: [board, 0, "1 2"] });
});

test("refusals that come before the body", async (t) => {
  const service = await connect(t, ["--max-body", "1K", "--max-batch-body", "1K"]);
  for (const { method, path } of routes) {
    await compare(service, `DELETE ${path}`);
    await compare(service, `${method} ${path}`, " ".repeat(2000));
    await compare(service, `${method} ${path}`, "", { "Content-Encoding": "gzip" });
  }
});

test("hints, mistakes, symptoms, findings, covers and the usage", async (t) => {
  const service = await connect(t);
  for (const [fields] of outcomes.filter(([, , hint]) => hint)) {
    await compare(service, "POST /check", { board, ...fields });
  }
  for (const cases of Object.values(await casesWithSymptoms(service.ok))) {
    await compare(service, "POST /check", { cases });
  }
  for (const [request] of logs.filter(([, code]) => code)) {
    await compare(service, "POST /diagnose", request);
  }
  await compare(service, "GET /tests");
  await compare(service, "GET /", undefined, { Accept: "application/json" });

  // The wrong numbers on one board draw out guesses at most of the mistakes.
  const named = new Set();
  for (let output = 1; output <= 100; output++) {
    const request = { board: samples[2].board, output };
    const { likely_mistakes } = await service.ok("POST /check", request);
    const codes = likely_mistakes.flatMap(({ codes }) => codes);
    if (codes.every((code) => named.has(code))) continue;
    await compare(service, "POST /check", request);
    for (const code of codes) named.add(code);
  }
  assert.ok(named.size >= 20, `only ${named.size} mistakes were named`);
});

test("the language is English unless the query chooses another", async (t) => {
  const { call, ok } = await connect(t);
  const { detail } = (await call("POST /solve", "")).body;
  assert.doesNotMatch(detail, /[가-힣]/);
  assert.equal((await call("POST /solve", "", { "Accept-Language": "ko" })).body.detail, detail);
  assert.equal((await call("POST /solve?lang=en", "")).body.detail, detail);
  assert.deepEqual(await ok("POST /solve?lang=ko", input), { max_score: 33 });
  await ok("GET /healthz?lang=ko");
  await ok("GET /?lang=fr");
});
