// What the service accepts. Each call also checks the request against its schema.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { casePath, readCase, samples } from "../../support/teenshark.mjs";
import { connect } from "./contract.mjs";

const TEXT = { Accept: "text/plain" };
const lines = (text) => text.trim().split("\n");

test("the files of cases/forms", async (t) => {
  const { call, ok } = await connect(t);
  for (const row of lines(readCase("forms/expected.tsv")).slice(1)) {
    const [name, expected] = row.split("\t");
    const bytes = readFileSync(casePath(`forms/${name}`));
    await t.test(name, async () => {
      const { body } = await call("POST /solve", bytes);
      if (expected.includes(" ")) {
        assert.equal(body.params.reason, "several_boards");
        assert.equal(lines(await ok("POST /solve/batch", bytes, TEXT)).join(" "), expected);
        return;
      }
      assert.equal(body.code ?? String(body.max_score), expected);
      if (name.endsWith(".json") && !body.code) await ok("POST /solve", JSON.parse(bytes));
    });
  }
});

test("every shape of board, on every route", async (t) => {
  const { ok } = await connect(t);
  const { board: pairs, input, answer } = samples[0];
  const objects = pairs.map((row) => row.map(([fish, direction]) => ({ fish, direction })));
  const shapes = {
    pairs,
    objects,
    "rows of eight": pairs.map((row) => row.flat()),
    "16 cells": pairs.flat(),
    "32 numbers": pairs.flat(2),
    "four strings": lines(input),
    "mixed rows": [pairs[0], objects[1], pairs[2].flat(), lines(input)[3]],
    text: input,
  };
  const solution = { max_score: answer };
  for (const [name, board] of Object.entries(shapes)) {
    await t.test(name, async () => {
      for (const body of [board, { board }]) {
        assert.deepEqual((await ok("POST /solve?include_board", body)).board, pairs);
        assert.equal((await ok("POST /step", body)).legal_moves[0].best_score, answer);
      }
      for (const body of [board, [board], { boards: [board] }]) {
        assert.deepEqual(await ok("POST /solve/batch", body), { results: [solution] });
      }
      assert.equal((await ok("POST /check", { cases: [{ board, output: answer }] })).passed, 1);
    });
  }

  await t.test("text for a list", async () => {
    const stated = `${input}${answer}\n`;
    assert.equal(await ok("POST /solve/batch", { boards: stated + stated }, TEXT), "33\n33\n");
    for (const body of [stated, { board: stated }, { cases: stated }]) {
      assert.equal((await ok("POST /check", body)).passed, 1);
    }
  });
});

test("options, in the body or the query", async (t) => {
  const { ok } = await connect(t);
  const { board } = samples[0];
  for (const field of ["moves", "trace", "board", "legal_moves"]) {
    const option = `include_${field}`;
    const added = async (query, fields) =>
      Object.keys(await ok(`POST /solve${query}`, { board, ...fields })).slice(1);
    for (const value of ["", "=true", "=True", "=1"]) {
      assert.deepEqual(await added(`?${option}${value}`), [field]);
    }
    assert.deepEqual(await added("", { [option]: true }), [field]);
    assert.deepEqual(await added(`?${option}=0`, { [option]: false }), []);
  }
  const results = [await ok("POST /solve?include_moves", board)];
  assert.deepEqual(await ok("POST /solve/batch?include_moves=true", [board]), { results });
  assert.deepEqual(await ok("POST /solve/batch", { boards: [board], include_moves: true }), {
    results,
  });
});

test("include_legal_moves lists what /step does", async (t) => {
  const { ok } = await connect(t);
  for (const { board, answer } of samples) {
    const { trace, legal_moves } = await ok("POST /solve?include_trace&include_legal_moves", board);
    const [fish, direction] = board[0][0];
    assert.deepEqual(legal_moves, [{ row: 0, col: 0, fish, direction, best_score: answer }]);
    for (const round of trace) {
      const solved = await ok("POST /solve", { state: round.state, include_legal_moves: true });
      assert.deepEqual(solved.legal_moves, round.legal_moves);
    }
  }
});

test("/generate takes its fields in the body, the query or both", async (t) => {
  const { ok } = await connect(t);
  const generated = await ok("POST /generate", { seed: 7, count: 2, profile: "long" });
  assert.deepEqual(await ok("POST /generate?seed=7&count=2&profile=long"), generated);
  const both = await ok("POST /generate?seed=7&profile=long", { seed: 7, count: 2 });
  assert.deepEqual(both, generated);
  assert.equal((await ok("POST /generate?count=2")).tests.length, 2);
});

test("a case's input stands in for its board, and a limit is never a known mistake", async (t) => {
  const { ok } = await connect(t);
  const [one, other] = samples;
  assert.equal((await ok("POST /check", { input: one.input, output: one.answer })).passed, 1);
  const both = { board: one.board, input: other.input, output: one.answer };
  assert.equal((await ok("POST /check", both)).passed, 1);

  const greedy = { input: samples[2].input, output: 28 };
  assert.notDeepEqual((await ok("POST /check", greedy)).likely_mistakes, []);
  const cases = [greedy, { input: one.input, exceeded: "time" }];
  assert.deepEqual((await ok("POST /check", { cases })).likely_mistakes, []);
});

test("a batch", async (t) => {
  const { call, ok } = await connect(t);
  const { board, input } = samples[0];
  assert.deepEqual(await ok("POST /solve/batch", []), { results: [] });
  assert.equal(await ok("POST /solve/batch", Array(10_000).fill(input), TEXT), "33\n".repeat(1e4));

  const boards = [null, board];
  const [bad, good] = (await ok("POST /solve/batch", { boards })).results;
  assert.deepEqual([bad.error.pointer, good.max_score], ["/boards/0", 33]);
  assert.deepEqual((await call("POST /solve/batch", { boards }, TEXT)).body, bad.error);
});

test("what the service wrote can be sent back unchanged", async (t) => {
  const { call, ok } = await connect(t);

  await t.test("rounds, moves and boards", async () => {
    for (const { input, answer } of samples) {
      const solution = await ok("POST /solve?include_moves&include_trace&include_board", input);
      const { board, moves, trace } = solution;
      assert.deepEqual(await ok("POST /step", { board, move: moves[0] }), trace[0]);
      for (const [i, round] of trace.entries()) {
        const rest = { max_score: answer, moves: moves.slice(i + 1) };
        assert.deepEqual(await ok("POST /solve?include_moves", round), rest);
        const { body: next } = await call("POST /step", round);
        assert.deepEqual(next.code ?? next, round.done ? "game_over" : trace[i + 1]);
        for (const move of round.legal_moves) {
          const after = await ok("POST /step", { ...round, move });
          assert.deepEqual(await ok("POST /solve", after), { max_score: move.best_score });
        }
      }
      assert.equal((await ok("POST /check", { board, moves })).verdict, "accepted");
    }
  });

  await t.test("a state with the highest score", async () => {
    const { state } = await ok("POST /step", samples[0].board);
    const round = await ok("POST /step", { state: { ...state, score: 1e6 - (136 - 7) } });
    assert.deepEqual(await ok("POST /solve", round), { max_score: 1e6 - (136 - 33) });
  });

  await t.test("tests", async () => {
    const { tests } = await ok("GET /tests");
    for (const profile of ["uniform", "live", "long"]) {
      tests.push(...(await ok("POST /generate", { seed: 2 ** 32 - 1, count: 5, profile })).tests);
    }
    const cases = tests.map((entry) => ({ ...entry, output: entry.answer }));
    assert.equal((await ok("POST /check", { cases })).passed, tests.length);

    const answers = tests.map(({ answer }) => `${answer}\n`).join("");
    for (const field of ["board", "input"]) {
      const boards = tests.map((entry) => entry[field]);
      assert.equal(await ok("POST /solve/batch", boards, TEXT), answers);
    }
  });

  await t.test("a chosen seed", async () => {
    const generated = await ok("POST /generate");
    assert.deepEqual(await ok("POST /generate", { seed: generated.seed }), generated);
  });

  await t.test("a counterexample's game", async () => {
    const report = await ok("POST /check", { board: samples[2].board, output: 28 });
    const { board, moves } = report.counterexample;
    assert.equal((await ok("POST /check", { board, moves })).verdict, "accepted");
  });
});
