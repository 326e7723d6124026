// A trial is one judging of one program. This file asks the service about it, and is the only place
// where anything of the visitor's is sent: what the program printed, and the boards that it made.
import { call } from "../playground/api.js";

/** @import { Finding, Test } from "../element/service.js" */
/** @import { Run } from "./python.js" */

/**
 * @typedef {{codes: string[], matched: number, explanation: string}} Mistake
 * @typedef {{verdict: string, passed: number, failed: number, likely_mistakes: Mistake[],
 *   symptoms: {code: string, explanation: string}[], results: {verdict: string, hint?: string}[],
 *   counterexample: {index: number, input: string, expected: number, got: number | null} | null
 * }} Report the parts of the reply to /check that the page reads
 * @typedef {{text: string, whole: boolean, watched?: boolean}} Log
 *
 * @typedef {object} Trial
 * @property {{test: Test, run: Run}[]} cases
 * @property {string} [source] if it ran in the browser
 * @property {Report} [report]
 * @property {string} [language] of the report
 * @property {unknown} game the one that the trial may replace in the viewer
 * @property {Run} [watched] the counterexample's second run, under the watcher
 * @property {Log[]} logs of the counterexample, the most telling first
 * @property {{log: Log, grids: number, finding: Finding | null}} [diagnosis]
 */

const OUTPUT_END = 500;
const LOG_START = 500_000;

/** @param {string} text JSON for the service may hold neither a NUL nor half a character. */
const sendable = (text) => text.replace(/[\0\p{Surrogate}]/gu, "\ufffd");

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

/** @param {Trial["cases"][number]} judged */
export function asCase({ test: { board }, run: { output, crashed, exceeded } }) {
  if (exceeded) return { board, exceeded };
  return crashed ? { board, crashed } : { board, output: sendable(shortened(output)) };
}

/** @type {(trial: Trial, signal: AbortSignal) => Promise<Report>} */
export const check = ({ cases }, signal) => call("check", signal, { cases: cases.map(asCase) });

/**
 * Diagnoses the first of the trial's logs that shows any boards, or else the last.
 * @param {Trial} trial
 * @param {AbortSignal} signal
 * @returns {Promise<Trial["diagnosis"]>}
 */
export async function diagnose({ report, logs }, signal) {
  if (!report?.counterexample) return undefined;
  const { input, got } = report.counterexample;
  let diagnosis;
  for (const log of logs) {
    const cut = log.text.length > LOG_START;
    const text = cut ? log.text.slice(0, log.text.lastIndexOf("\n", LOG_START) + 1) : log.text;
    // Given the answer, the service takes a move that the log lacks for one that was never tried.
    const output = log.whole && !cut && got !== null ? got : undefined;
    const reply = await call("diagnose", signal, { board: input, log: sendable(text), output });
    diagnosis = { ...reply, log };
    if (reply.grids) break;
  }
  return diagnosis;
}

/**
 * In the watcher's log, each board comes after the number of the source line that made it.
 * @param {string} log
 * @param {number} logLine
 */
export function sourceLine(log, logLine) {
  const mark = log.split("\n", logLine).findLast((line) => /^line \d+$/.test(line));
  return mark ? Number(mark.slice("line ".length)) : null;
}
