// Bad requests, as [request line, body, the code, its params, its place].
import { samples } from "../../support/teenshark.mjs";

const { board, input } = samples[0];
const withCell = (cell) => [[cell, ...board[0].slice(1)], ...board.slice(1)];
const at = (pointer) => ({ pointer });
const on = (line, column) => ({ line, column });

const empty = [null, null, null, null];
const shark = { row: 0, col: 0, direction: 7 };
const state = (fields) => ({
  state: { board: [[null, [2, 5], null, null], empty, empty, empty], shark, ...fields },
});

const SOLVE = "POST /solve";
const STEP = "POST /step";
const BATCH = "POST /solve/batch";
const GENERATE = "POST /generate";
const CHECK = "POST /check";
const DIAGNOSE = "POST /diagnose";

export const refusals = [
  [SOLVE, '{"board":\n x}', "invalid_json", { reason: "syntax" }, on(2, 2)],
  [SOLVE, '{"board":"7', "invalid_json", { reason: "end" }, on(1, 12)],
  [SOLVE, "[[07]]", "invalid_json", { reason: "number" }, on(1, 3)],
  [SOLVE, '{"board":"7\n"}', "invalid_json", { reason: "control" }, on(1, 12)],
  [SOLVE, Buffer.from('["\xff"]', "latin1"), "invalid_json", { reason: "encoding" }, on(1, 3)],
  [SOLVE, `data=${JSON.stringify({ board })}`, "invalid_json", { reason: "wrapped" }, on(1, 1)],
  [SOLVE, "[".repeat(17), "invalid_json", { reason: "depth" }, on(1, 17)],
  [DIAGNOSE, input, "invalid_json", { reason: "syntax" }, on(1, 1)],
  [GENERATE, "seed=1", "invalid_json", { reason: "syntax" }, on(1, 1)],

  [SOLVE, "", "invalid_text", { reason: "no_board" }, on(1, 1)],
  [SOLVE, "7 6 2 3 15 6 9 8", "invalid_text", { reason: "rows", found: 1 }, on(1, 1)],
  [STEP, "7 6 2 3 15", "invalid_text", { reason: "numbers", found: 5 }, on(1, 1)],
  [SOLVE, { board: "7 6 2 3 l5 6 9 8" }, "invalid_text", { reason: "typo", text: "l5" },
    { ...at("/board"), ...on(1, 9) }],
  [BATCH, `2\n${input}`, "invalid_text", { reason: "count", expected: 2, found: 1 }, on(1, 1)],
  [CHECK, input, "invalid_text", { reason: "no_answer" }, on(1, 1)],
  [CHECK, `${input}33\n34\n`, "invalid_text", { reason: "two_answers" }, on(6, 1)],

  ["GET /index.html", undefined, "not_found", { path: "/index.html" }],
  ["GET /docs.html", undefined, "not_found", { path: "/docs.html" }],
  ["GET /extras/a.js?v=1", undefined, "not_found", { path: "/extras/a.js" }],
  ["OPTIONS /solver", undefined, "not_found", { path: "/solver" }],
  ["POST /solve/", input, "not_found", { path: "/solve/" }],
  ["GET /solve", undefined, "method_not_allowed", { allowed: "POST" }],

  [BATCH, { boards: [Array(65_536).fill(0)] }, "body_too_large", { max_values: 65_536 }],
  [BATCH, Array(750_000).fill(0), "body_too_large", { max_values: 750_000 }],
  [BATCH, input.repeat(10_001), "too_many_boards", { max_boards: 10_000 }],
  [CHECK, `${input}33\n`.repeat(10_001), "too_many_boards", { max_boards: 10_000 }],

  [SOLVE, {}, "missing_field", { field: "board" }, at("/board")],
  [CHECK, { board, answer: 33 }, "missing_field", { field: "output" }, at("/output")],
  [CHECK, board, "missing_field", { field: "output" }, at("")],
  [DIAGNOSE, { board }, "missing_field", { field: "log" }, at("/log")],
  [DIAGNOSE, { cases: [{ input, log: "" }, { board }] }, "missing_field", { field: "log" },
    at("/cases/1/log")],
  [DIAGNOSE, { cases: [] }, "invalid_value", {}, at("/cases")],
  [DIAGNOSE, { cases: Array(33).fill({ board, log: "" }) }, "too_many_boards", { max_boards: 32 }],
  [CHECK, { output: 33 }, "missing_field", { field: "board" }, at("/board")],
  [SOLVE, { boards: [board] }, "unknown_field", { field: "boards" }, at("/boards")],
  [STEP, { board, shark }, "unknown_field", { field: "shark" }, at("/shark")],
  [SOLVE, { board, "a/b": 1 }, "unknown_field", { field: "a/b" }, at("/a~1b")],
  [`${BATCH}?include_trace`, input, "unknown_field", { field: "include_trace" }],
  [GENERATE, '{"seed":1,"seed":1}', "duplicate_field", { field: "seed" }, at("/seed")],
  [`${SOLVE}?include_moves&include_moves`, input, "duplicate_field", { field: "include_moves" }],
  [`${SOLVE}?include_moves`, { board, include_moves: false }, "duplicate_field",
    { field: "include_moves" }, at("/include_moves")],
  [`${SOLVE}?lang=en&lang=en`, input, "duplicate_field", { field: "lang" }],
  [`${GENERATE}?count=2`, { count: 3 }, "duplicate_field", { field: "count" }, at("/count")],
  [DIAGNOSE, { board, log: [] }, "invalid_type", { expected: "a string", found: "an array" },
    at("/log")],
  [SOLVE, { board, include_moves: 1 }, "invalid_type", { expected: "a boolean", found: "a number" },
    at("/include_moves")],

  [`${SOLVE}?include_moves=yes`, input, "invalid_value", { field: "include_moves" }],
  [`${SOLVE}?lang=fr`, input, "invalid_value", { field: "lang" }],
  ...["count=0", "count=1001", "count=2x", "count", "seed=-1", "seed=4294967296",
    `seed=${"9".repeat(30)}`, "profile=short", "profile",
  ].map((query) => [`${GENERATE}?${query}`, "", "invalid_value", { field: query.split("=")[0] }]),
  [CHECK, { board, exceeded: "cpu" }, "invalid_value", { field: "exceeded" }, at("/exceeded")],
  [CHECK, { board, output: "", exceeded: "time" }, "invalid_value", {}, at("/exceeded")],
  [GENERATE, { profile: "short" }, "invalid_value", { field: "profile" }, at("/profile")],
  [GENERATE, { count: 1001 }, "invalid_value", { value: 1001, min: 1, max: 1000 }, at("/count")],
  [GENERATE, '{"seed":1e999}', "invalid_value", { value: null, min: 0, max: 2 ** 32 - 1 },
    at("/seed")],
  [SOLVE, { board, ...state() }, "invalid_value", {}, at("/state")],
  [CHECK, { cases: [] }, "invalid_value", {}, at("/cases")],
  [CHECK, { board, output: 33, crashed: true }, "invalid_value", {}, at("/crashed")],

  [SOLVE, board.slice(1), "invalid_shape", { reason: "board", found: 3 }, at("")],
  [SOLVE, [[], ...board.slice(1)], "invalid_shape", { reason: "row", found: 0 }, at("/0")],
  [SOLVE, withCell([7]), "invalid_shape", { reason: "cell", found: 1 }, at("/0/0")],
  [SOLVE, withCell(null), "invalid_shape", { reason: "empty_cell" }, at("/0/0")],
  [SOLVE, input + input, "invalid_shape", { reason: "several_boards" }, on(5, 1)],

  [SOLVE, withCell([7.5, 6]), "invalid_fish", { value: 7.5, row: 0, col: 0 }, at("/0/0/0")],
  [STEP, { board, move: { row: 0, col: 0, fish: 17 } }, "invalid_fish",
    { value: 17, min: 1, max: 16 }, at("/move/fish")],
  [SOLVE, withCell([7, 0]), "invalid_direction", { value: 0, row: 0, col: 0 }, at("/0/0/1")],
  [SOLVE, state({ shark: { ...shark, direction: 9 } }), "invalid_direction", { value: 9 },
    at("/state/shark/direction")],
  [SOLVE, withCell([2, 6]), "duplicate_fish",
    { fish: 2, missing: 7, first_row: 0, first_col: 0, row: 0, col: 1 }, at("/0/1/0")],
  [SOLVE, state({ board: [[null, [2, 5], [2, 5], null], empty, empty, empty] }), "duplicate_fish",
    { fish: 2, first_row: 0, first_col: 1, row: 0, col: 2 }, at("/state/board/0/2/0")],

  [SOLVE, state({ shark: { ...shark, row: 4 } }), "invalid_state", { value: 4, min: 0, max: 3 },
    at("/state/shark/row")],
  [SOLVE, state({ shark: { ...shark, col: 1 } }), "invalid_state", { fish: 2 }, at("/state/shark")],
  [SOLVE, state({ score: 999_999 }), "invalid_state", { max: 1e6 }, at("/state/score")],
  [STEP, { ...state(), move: { row: 0, col: 2 } }, "illegal_move",
    { row: 0, col: 2, legal_moves: [{ row: 0, col: 1, fish: 2 }] }, at("/move")],
  [STEP, { board, move: { row: 0, col: 0, fish: 8 } }, "illegal_move",
    { row: 0, col: 0, legal_moves: [{ row: 0, col: 0, fish: 7 }] }, at("/move")],
  [STEP, state({ shark: { ...shark, direction: 1 }, score: 9 }), "game_over", { score: 9 },
    at("/state")],
];
