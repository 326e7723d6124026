// Requests that a client of the release may send, as [request line, body, headers].
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { samples } from "../../support/teenshark.mjs";
import { releasedSource } from "./release.mjs";

// The release's own files, so that editing today's tests can't weaken the comparison.
const releasedTests = join(releasedSource, "tests");
const { refusals } = await import(pathToFileURL(join(releasedTests, "contract/refusals.mjs")));
const formsFolder = join(releasedTests, "cases/forms");
export const formPaths = readdirSync(formsFolder)
  .filter((name) => name !== "expected.tsv")
  .map((name) => join(formsFolder, name));

/** The rows of a folder's expected.tsv, each with the text of the file that it names. */
function casesIn(folder) {
  const read = (name) => readFileSync(join(releasedTests, "cases", folder, name), "utf8");
  const rows = read("expected.tsv").trim().split("\n").slice(1).map((row) => row.split("\t"));
  return rows.map(([name, ...columns]) => [read(name), ...columns]);
}

const { board, input } = samples[0];
const boards = samples.map((sample) => sample.board);
const inputs = samples.map((sample) => sample.input).join("\n");
const state = {
  board: [
    [null, [2, 5], null, [9, 3]],
    [null, null, [4, 1], null],
    [[16, 8], null, null, null],
    [null, null, null, [1, 2]],
  ],
  shark: { row: 0, col: 0, direction: 7 },
  score: 40,
};
const at = (row, col, more) => ({ row, col, ...more });
const origin = { Origin: "https://a.example" };
const asText = { Accept: "text/plain" };

const solving = [
  ["POST /solve", { board }],
  ["POST /solve", { board, include_moves: true, include_trace: true, include_board: true }],
  ["POST /solve?include_moves=true&include_trace&include_board=false", input],
  ["POST /solve?include_moves", { state }],
  ["POST /solve?include_legal_moves", { state }],
  ["POST /solve?lang=ko", { board, include_legal_moves: true, include_moves: null }],
  ["POST /solve", input, asText],
  ["POST /solve", input, { Accept: "text/plain;q=0.5, application/json" }],
  ["POST /solve", input, { Accept: "*/*" }],
  ["POST /solve", input, origin],
  ["POST /solve", input, { "Content-Encoding": "gzip" }],
  ["POST /solve", input + " ".repeat(64 << 10)],
  ["POST /step", input],
  ["POST /step", { board, move: at(0, 0) }],
  ["POST /step", { state }],
  ["POST /step", { state, move: at(0, 1, { fish: 2 }) }],
  ["POST /solve/batch", { boards, include_moves: true }],
  ["POST /solve/batch", boards],
  ["POST /solve/batch", { boards: [board, board.slice(1), input, 0] }],
  ["POST /solve/batch", { boards: [board, 0] }, asText],
  ["POST /solve/batch?include_moves", inputs],
  ["POST /solve/batch", inputs, asText],
];

const outputs = [33, 34, "33", " 33\r\n", "", "none", "033", "33.0", "debug 1\n33\n", "-1"];
const games = [
  [at(0, 0)],
  [at(1, 1)],
  [at(0, 0, { fish: 8 })],
  [at(0, 0), at(1, 1)],
  [at(0, 0), at(2, 2), at(0, 0)],
];
const judging = [
  ["GET /tests"],
  ...["uniform", "live", "long"].flatMap((profile) =>
    [0, 1, 2 ** 32 - 1].map((seed) => ["POST /generate", { seed, profile, count: 20 }]),
  ),
  ["POST /generate", { seed: 5 }],
  ...outputs.map((output) => ["POST /check", { board, output }]),
  ...games.map((moves) => ["POST /check", { board, moves }]),
  ["POST /check", { board, crashed: true }],
  ...["time", "memory", "output"].map((exceeded) => ["POST /check", { input, exceeded }]),
  ["POST /check", { cases: boards.map((board) => ({ board, output: "0\n" })) }],
  ["POST /check", { board, crashed: false, output: 33 }],
  ["POST /check", { cases: [30, 73, 60, 78].map((output, i) => ({ board: boards[i], output })) }],
  ["POST /check", samples.map((sample) => `${sample.input}${sample.answer}\n`).join("\n")],
  ["POST /check", `${input.trim()} -> 33\n`],
  ...["// 33", "-> 33", "Output: 25", "My answer 33", "Got: 33", "출력: 33", "내 답: 33"].map(
    (output) => ["POST /check", `${input}${output}\n`],
  ),
];

const wrongSwim = "0 2 9 10\n6 12 1 14\n16 5 15 13\n3 4 8 11\n";
const diagnosing = [
  { board, log: "no board here" },
  ...[undefined, 30, "30\n"].map((output) => ({ board, log: wrongSwim, output })),
  ...casesIn("logs").map(([log, sample, output]) => ({ board: boards[sample - 1], log, output })),
].map((body) => ["POST /diagnose", body]);

// What users pasted. Text for /check is in changes.ci.mjs.
const pasted = casesIn("reports")
  .filter(([text, route]) => route !== "/check" || text.startsWith("{"))
  .map(([text, route]) => [`POST ${route}`, text]);

const preflight = { ...origin, "Access-Control-Request-Method": "POST" };
const operating = [
  ["GET /healthz"],
  ["HEAD /healthz"],
  ["HEAD /tests"],
  ["POST /healthz", ""],
  ["DELETE /check"],
  ["GET /", undefined, { Accept: "application/json" }],
  ...["/solve", "/solve/batch", "/step", "/generate", "/check", "/diagnose", "/tests"].map(
    (path) => [`OPTIONS ${path}`, undefined, preflight],
  ),
];

const forms = formPaths.flatMap((path) => [
  ["POST /solve?include_board", readFileSync(path)],
  ["POST /solve/batch", readFileSync(path)],
]);

// One request for each form that the release's docs/api.md promises to read.
const rows = input.trim().split("\n");
const eachRow = (write) => `${rows.map(write).join("\n")}\n`;
const json = JSON.stringify({ board });
const documented = [
  eachRow((row) => `// ${row.replaceAll(" ", ", ")}`),
  eachRow((row) => `# ${row}`),
  eachRow((row) => `> ${row}`),
  eachRow((row) => `"${row}"`),
  eachRow((row) => `[${row.replaceAll(" ", ", ")}]`).replace("[", "Input: ["),
  eachRow((row) => row.replaceAll(" ", ";")),
  eachRow((row) => `\u200b${row.replaceAll(" ", "\u00a0")}\n`),
  `Input: ${rows.join(" ")}`,
  `예제 입력 1\n${input}예제 출력 1\n33\n`,
  `\`\`\`\n${input}\`\`\`\n`,
  `It has 16 fish in 4 rows of 4, and 8 directions.\n${input}`,
  `19236\n${input}`,
  `#1\n${input}`,
  `1\n${input}`,
  `n = 4\n${input}Output 1\n33\n`,
  `\`\`\`json\n${json}\n\`\`\`\n`,
  `// sample 1\n${json}`,
  `'${json}'`,
  Buffer.from(`\ufeff${json}`, "utf16le"),
  Buffer.from(`\ufeff${input}`, "utf16le").swap16(),
  board.flat(),
  board.flat(2),
  rows,
].map((body) => ["POST /solve?include_board", body]);

export const requests = {
  documented,
  solving,
  judging,
  diagnosing,
  pasted,
  operating,
  forms,
  refusals: refusals.map(([line, body]) => [line, body]),
};
