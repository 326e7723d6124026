// Reads the outputs.txt that commands.js writes, as a visitor pastes it.
import { NO_INPUT, NOT_FOUND } from "./commands.js";

/** @import { Run, Stream } from "./trial.js" */

/**
 * @typedef {object} Printed what the lines of one board have said so far
 * @property {number} count of those lines
 * @property {Record<Stream, string[]>} lines
 * @property {NonNullable<Run["starts"]>} starts
 */

const LABELLED = /^\s*(?<name>\S+) (?<number>\d+) (?<entry>.*\S)/s;
const ENTRY = new RegExp(
  String.raw`^(\[(?<stdout>.*)\]|\{(?<stderr>.*)\}|cut (?<cut>stdout|stderr)` +
    String.raw`|exit (?<status>-?\d+)|limit (?<limit>time|output))$`,
  "s",
);
const NOT_EXECUTABLE = 126;
const FIRST_SIGNAL = 129;

/** @returns {Printed} */
const nothingPrinted = () => ({ count: 0, lines: { stdout: [], stderr: [] }, starts: {} });

/**
 * Adds a line's entry to what its board has printed, and returns the run if the entry ends it.
 * @param {Printed} printed
 * @param {Record<string, string | undefined>} entry the groups of ENTRY
 * @returns {Run | undefined}
 */
function addEntry(printed, { stdout, stderr, cut, status, limit }) {
  const { lines, starts } = printed;
  printed.count++;
  if (stdout !== undefined) lines.stdout.push(stdout);
  if (stderr !== undefined) lines.stderr.push(stderr);
  // The cut may have split the last line before it.
  if (cut === "stdout" || cut === "stderr") starts[cut] = lines[cut].slice(0, -1).join("\n");
  if (!status && !limit) return undefined;

  const run = { stdout: lines.stdout.join("\n"), stderr: lines.stderr.join("\n"), starts };
  if (limit === "time" || limit === "output") return { ...run, exceeded: limit };
  return { ...run, crashed: status !== "0", status: Number(status) };
}

/**
 * The runs in a paste, by the name of their board. A board counts only if its lines are all there,
 * so a line that is lost or cut costs no verdict.
 * @param {string} text
 * @param {string[]} names the suite's boards
 */
export function readOutputs(text, names) {
  const known = new Set([...names, NO_INPUT]);
  /** @type {Map<string, Printed>} */
  const boards = new Map();
  /** @type {Map<string, Run>} */
  const runs = new Map();
  for (const line of text.split("\n")) {
    const { name = "", number = "", entry = "" } = line.match(LABELLED)?.groups ?? {};
    const fields = known.has(name) && entry.match(ENTRY)?.groups;
    if (!fields) continue;
    if (number === "1") boards.set(name, nothingPrinted());
    const printed = boards.get(name);
    if (!printed || printed.count + 1 !== Number(number)) continue;
    const run = addEntry(printed, fields);
    if (run) runs.set(name, run);
  }
  return runs;
}

/**
 * Whether a paste shows that the program couldn't be started. A shell says so with its status.
 * A launcher such as `java` only complains, and then does so in the same words with no board.
 * @param {Map<string, Run>} runs
 */
export function neverStarted(runs) {
  const all = [...runs.values()];
  if (all.every(({ status }) => status === NOT_FOUND || status === NOT_EXECUTABLE)) return true;

  const { status = 0, stdout, stderr } = all[0];
  const complained = status > 0 && status < FIRST_SIGNAL && Boolean(stdout || stderr);
  /** @param {Run} run */
  const isAlike = (run) => run.status === status && run.stdout === stdout && run.stderr === stderr;
  return complained && all.every(isAlike);
}
