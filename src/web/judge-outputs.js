// Reads the outputs that a visitor pastes: labelled, as judge-commands.js writes them, or bare.

/** @import { Run } from "./judge-python.js" */

/**
 * @typedef {object} Outputs
 * @property {Map<string, Run>} runs by the name of their board; none, if any might be misplaced
 * @property {number | null} bare how many outputs there were, if they had no labels
 */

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
    runs.set(name, exceeded ? { output, exceeded } : { output, crashed: status !== "0" });
  }
  return runs;
}

/**
 * One output a line, or several short ones on a single line. A blank line is an empty output.
 * @param {string} pasted
 * @param {number} boards
 */
function splitBare(pasted, boards) {
  const text = pasted.trim();
  if (!text) return [];
  if (!text.includes("\n") && /^([-.\d\s,]|crash)+$/i.test(text)) {
    return text.split(/\s*,\s*|\s+/).filter(Boolean);
  }
  // Blank lines at the top are strays, unless the suite is complete with them.
  const all = pasted.trimEnd().split("\n");
  const lines = (all.length === boards ? all : text.split("\n")).map((line) => line.trim());
  const doubleSpaced = lines.every((line, index) => index % 2 === 0 || !line);
  return doubleSpaced ? lines.filter((_, index) => index % 2 === 0) : lines;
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

  const outputs = splitBare(text, names.length);
  const samples = names.filter((name) => name.startsWith("sample-"));
  const placed = [names.length, samples.length].includes(outputs.length) ? outputs : [];
  /** @type {(output: string) => Run} */
  const asRun = (output) => (/^crash$/i.test(output) ? { output: "", crashed: true } : { output });
  const runs = new Map(placed.map((output, n) => [names[n], asRun(output)]));
  return { runs, bare: outputs.length };
}
