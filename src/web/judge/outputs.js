// Reads the outputs that a visitor pastes: labelled, as commands.js writes them, or bare.

/** @import { Run } from "./python.js" */

/**
 * @typedef {object} Outputs
 * @property {Map<string, Run>} runs by the name of their board; none, if any might be misplaced
 * @property {number | null} bare how many outputs there were, if they had no labels
 * @property {string} [stray] the first unlabelled line that is no output
 */

// One number, at the end. A prompt or a row of a board would shift the outputs after it.
const BARE = /^(crash|\D*\d+(\.\d+)?)$/i;
const NOT_STARTED = ["126", "127"];
const LABELLED = /^\s*(\S+) (\d+) (?:\[(.*)\]|exit (-?\d+)|limit (time|output))\s*$/s;

/**
 * A board counts only if its lines are all there, so a line that is lost or cut costs no verdict.
 * @param {RegExpMatchArray[]} lines
 */
function readLabelled(lines) {
  /** @type {Map<string, string[]>} */
  const printed = new Map();
  /** @type {Map<string, Run>} */
  const runs = new Map();
  for (const [, name, number, text, status, limit] of lines) {
    const before = (number !== "1" && printed.get(name)) || [];
    if (before.length + 1 !== Number(number)) continue;
    printed.set(name, before);
    if (text !== undefined) {
      before.push(text);
      continue;
    }
    const output = before.join("\n");
    const exceeded = /** @type {Run["exceeded"]} */ (limit);
    const run = exceeded ? { output, exceeded } : { output, crashed: status !== "0" };
    runs.set(name, NOT_STARTED.includes(status) ? { ...run, unstarted: true } : run);
  }
  return runs;
}

/**
 * One output a line, or several short ones on a single line.
 * @param {string} text
 */
function splitBare(text) {
  const onOneLine = !/[^-.\d ,\t]/.test(text.trim().replace(/crash/gi, ""));
  return text.split(onOneLine ? /[\s,]+/ : "\n").map((output) => output.trim()).filter(Boolean);
}

/**
 * Bare outputs are placed by their order, so there must be one for each board or for each sample.
 * @param {string} text
 * @param {string[]} names the suite's boards, samples first
 * @returns {Outputs}
 */
export function readOutputs(text, names) {
  const labelled = text
    .split("\n")
    .map((line) => line.match(LABELLED))
    .filter((match) => match !== null)
    .filter(([, name]) => names.includes(name));
  if (labelled.length) return { runs: readLabelled(labelled), bare: null };

  const outputs = splitBare(text);
  const stray = outputs.find((output) => !BARE.test(output));
  if (stray) return { runs: new Map(), bare: outputs.length, stray };
  const samples = names.filter((name) => name.startsWith("sample-"));
  const placed = [names.length, samples.length].includes(outputs.length) ? outputs : [];
  /** @type {(output: string) => Run} */
  const asRun = (output) => (/^crash$/i.test(output) ? { output: "", crashed: true } : { output });
  const runs = new Map(placed.map((output, n) => [names[n], asRun(output)]));
  return { runs, bare: outputs.length };
}
