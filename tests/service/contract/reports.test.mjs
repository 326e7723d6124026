// The files of cases/reports, each sent to the route that its row of expected.tsv names.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { casePath, readCase } from "../../support/teenshark.mjs";
import { connect } from "./contract.mjs";

const isWrapped = ({ code, params, detail }) => {
  assert.deepEqual([code, params], ["invalid_json", { reason: "wrapped" }]);
  assert.match(detail, /string|form|curl -F/);
};
const hasVerdict = (verdict) => (body) => assert.equal(body.verdict, verdict);

/** What each right result of the table asks of a reply's body. */
const RIGHT = {
  33: (body) => assert.deepEqual(body, { max_score: 33 }),
  accepted: hasVerdict("accepted"),
  "accepted: null means absent": hasVerdict("accepted"),
  runtime_error: hasVerdict("runtime_error"),
  "runtime_error, or a refusal that names the wrapping": isWrapped,
  "33 with moves, or a refusal that names the wrapping": isWrapped,
  "33, or a refusal that names the wrapping": isWrapped,
  "a refusal: no answer": ({ params }) => assert.deepEqual(params, { reason: "no_answer" }),
  "a refusal: two readings": ({ params }) => assert.deepEqual(params, { reason: "two_answers" }),
  "wrong_answer, and got is not 39": ({ verdict, results }) => {
    assert.equal(verdict, "wrong_answer");
    assert.notEqual(results[0].got, 39);
  },
  "a refusal that names NA": ({ detail }) => assert.match(detail, /"NA"/),
  "a refusal that points at the comma": ({ line, column }, text) =>
    assert.deepEqual([line, column], [1, text.lastIndexOf(",") + 1]),
  "a refusal that points at line 7; never two results": ({ code, line }) =>
    assert.deepEqual([code, line], ["invalid_text", 7]),
};

test("the files of cases/reports", async (t) => {
  const { call } = await connect(t);
  const rows = readCase("reports/expected.tsv").trim().split("\n").slice(1);
  assert.equal(rows.length, 22);
  for (const [name, route, right] of rows.map((row) => row.split("\t"))) {
    await t.test(name, async () => {
      const bytes = readFileSync(casePath(`reports/${name}`));
      RIGHT[right]((await call(`POST ${route}`, bytes)).body, bytes.toString());
    });
  }
});
