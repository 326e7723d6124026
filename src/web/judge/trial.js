// A trial is one judging of one program. This file asks the service about it, and is the only place
// where anything of the visitor's is sent: what the program printed, and the boards that it made.
import { call } from "../playground/api.js";
import { sendable } from "./logs.js";

/** @import { Finding, Test } from "../element/service.js" */
/** @import { Evidence, Log } from "./logs.js" */
/** @import { Program } from "./python.js" */

/**
 * @typedef {"stdout" | "stderr"} Stream
 * @typedef {{message: string, calls: {line: number, name: string}[]}} PythonError
 *
 * @typedef {object} Run what a program did on one board
 * @property {string} stdout
 * @property {string} stderr
 * @property {Partial<Record<Stream, string>>} [starts] what comes before a stream's lost middle
 * @property {boolean} [crashed]
 * @property {"time" | "memory" | "output"} [exceeded]
 * @property {number} [status] its exit status, on the visitor's machine
 * @property {PythonError} [error] where it ended
 * @property {keyof typeof import("./en.js").en.unfit} [unfit] why it can't be judged here
 * @property {string} [missing] a file whose absence ended it
 * @property {string} [log] the watcher's
 */

/**
 * The parts of the replies to /check and /diagnose that the page reads.
 * @typedef {{matched: number, explanation: string}} Mistake
 * @typedef {{verdict: string, expected: number, got: number | null, hint?: string}} Result
 * @typedef {{verdict: string, passed: number, failed: number, likely_mistakes: Mistake[],
 *   symptoms: {code: string, explanation: string}[], results: Result[],
 *   counterexample: {index: number, input: string, expected: number} | null}} Report
 * @typedef {{grids: number, finding: Finding | null, pattern: {explanation: string} | null,
 *   evidence: Evidence, log: Log}} Diagnosis `log` is the one that the finding is about
 */

/**
 * @typedef {object} Trial
 * @property {{test: Test, run: Run}[]} cases
 * @property {Program} [program] if it ran in the browser
 * @property {Report} [report]
 * @property {string} [language] of the report
 * @property {unknown} [game] the one that the trial may replace in the viewer
 * @property {Evidence[]} [evidence] the most telling first
 * @property {Diagnosis} [diagnosis] of that
 * @property {PythonError} [stop] where the watcher stopped it on the counterexample
 * @property {Evidence} [typed] what the visitor has pasted into the box of debug prints
 * @property {Diagnosis} [typedDiagnosis]
 */

const OUTPUT_END = 500;

/**
 * The two ends of a long output, which get the same verdict as the whole.
 * @param {string} output
 */
export function shortened(output) {
  const lines = output.split(/\r?\n/).filter((line) => /[^ \t]/.test(line));
  const text = lines.map((line) => line.replace(/ {80,}/g, " ")).join("\n");
  if (text.length <= 2 * OUTPUT_END) return text;
  return `${text.slice(0, OUTPUT_END)}\n…\n${text.slice(-OUTPUT_END)}`;
}

/** @param {Trial} trial */
export const isUnfit = ({ cases }) => cases.some(({ run }) => run.unfit);

/** @param {Report} report Whether each failure has the right number, with other text around it. */
export const failsOnlyInForm = ({ failed, results }) =>
  failed > 0 && results.every(({ got, expected }) => got === expected);

/** @param {Diagnosis | undefined} diagnosis Its finding, unless that is that it saw no board. */
export const stepIn = (diagnosis) => (diagnosis?.grids ? diagnosis.finding : null);

/** @param {Trial["cases"][number]} judged */
export function asCase({ test: { board }, run: { stdout, crashed, exceeded } }) {
  if (exceeded) return { board, exceeded };
  return crashed ? { board, crashed } : { board, output: sendable(shortened(stdout)) };
}

/** @type {(trial: Trial, signal: AbortSignal) => Promise<Report>} */
export const check = ({ cases }, signal) => call("check", signal, { cases: cases.map(asCase) });

/**
 * Diagnoses the first evidence that shows any boards, or else the first.
 * @param {Evidence[]} candidates
 * @param {AbortSignal} signal
 * @returns {Promise<Diagnosis | undefined>}
 */
export async function diagnose(candidates, signal) {
  let first;
  for (const evidence of candidates) {
    const cases = evidence.logs.map(({ test, text, answer }) => {
      return { board: test.board, log: text, output: answer };
    });
    const reply = await call("diagnose", signal, { cases });
    const diagnosis = { ...reply, evidence, log: evidence.logs[reply.index] };
    if (diagnosis.grids) return diagnosis;
    first ??= diagnosis;
  }
  return first;
}

/**
 * As much of a trial as it takes to ask the service again after a reload.
 * @param {Trial} trial
 * @returns {Trial}
 */
export function essenceOf({ cases, program, evidence = [], diagnosis, stop, typed }) {
  const abridged = cases.map(({ test, run }) => {
    const ends = { stdout: shortened(run.stdout), stderr: shortened(run.stderr) };
    return { test, run: { ...run, ...ends, starts: undefined } };
  });
  const used = diagnosis ? [diagnosis.evidence] : evidence;
  return { cases: abridged, program, evidence: used, stop, typed };
}
