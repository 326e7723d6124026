// Prepares what /diagnose reads: the logs of one program on several boards.

/** @import { Test } from "../element/service.js" */
/** @import { Run, Stream, Trial } from "./trial.js" */

/**
 * @typedef {{test: Test, text: string, answer?: number}} Log
 * @typedef {{origin: "watcher" | "typed" | Stream, logs: Log[]}} Evidence
 */

// Together these stay under 1 MiB, which is as much as many proxies take.
const EXAMINED_BOARDS = 16;
const FIRST_LOG_BYTES = 500_000;
const LATER_LOG_BYTES = 30_000;

const encoder = new TextEncoder();

/** @param {string} text JSON for the service may hold neither a NUL nor half a character. */
export const sendable = (text) => text.replace(/[\0\p{Surrogate}]/gu, "\ufffd");

/**
 * The first lines of a text, as many as take that many bytes in JSON.
 * @param {string} text
 * @param {number} bytes
 */
function startOf(text, bytes) {
  let end = 0;
  for (const [line] of text.matchAll(/.*[\r\n]?/g)) {
    bytes -= encoder.encode(JSON.stringify(line)).length;
    if (bytes < 0) return text.slice(0, end);
    end += line.length;
  }
  return text;
}

/**
 * What a run answered. The last number of a line of debug text is no answer.
 * @param {Run} run
 */
function answerOf({ stdout, crashed, exceeded }) {
  const lastLine = stdout.trimEnd().split(/[\r\n]/).at(-1) ?? "";
  const answered = !crashed && !exceeded && /^\s*-?\d{1,15}$/.test(lastLine);
  return answered ? Number(lastLine) : undefined;
}

/**
 * Given the answer, the service takes a move that the log lacks for one that was never tried. So
 * only a whole log has it.
 * @param {Test} test
 * @param {string} whole
 * @param {Run | null} run the one that the text tells from its start to its end, if there is one
 * @param {boolean} isFirst
 * @returns {Log}
 */
export function logOf(test, whole, run, isFirst) {
  const text = startOf(whole, isFirst ? FIRST_LOG_BYTES : LATER_LOG_BYTES);
  const answer = run && text === whole ? answerOf(run) : undefined;
  return { test, text: sendable(text), answer };
}

/**
 * The counterexample, then other boards that fail, then the rest. The suite ends with its longest
 * games, which show the most.
 * @param {Trial} trial
 * @param {Test[]} tests
 */
export function boardsToExamine({ cases, report }, tests) {
  if (!report?.counterexample) return [];
  const first = cases[report.counterexample.index].test;
  const failures = cases.filter((_, n) => report.results[n].verdict !== "accepted");
  const failing = new Set(failures.map(({ test }) => test.name));
  const others = tests.filter(({ name }) => name !== first.name).reverse();
  const failed = others.filter(({ name }) => failing.has(name));
  const rest = others.filter(({ name }) => !failing.has(name));
  return [first, ...failed, ...rest].slice(0, EXAMINED_BOARDS);
}

/**
 * What the program itself printed, for each stream that has more than an answer.
 * @param {Trial} trial
 * @returns {Evidence[]}
 */
export function printsOf(trial) {
  const runs = new Map(trial.cases.map(({ test, run }) => [test, run]));
  const tests = boardsToExamine(trial, [...runs.keys()]);
  /** @param {Stream} origin */
  function printedTo(origin) {
    const logs = tests.map((test, n) => {
      const run = /** @type {Run} */ (runs.get(test));
      const start = run.starts?.[origin];
      return logOf(test, start ?? run[origin], start === undefined ? run : null, n === 0);
    });
    return { origin, logs };
  }
  /** @param {Log} log */
  const hasMore = ({ text }) => /\S\s+\S/.test(text);
  return [printedTo("stderr"), printedTo("stdout")].filter(({ logs }) => logs.some(hasMore));
}
