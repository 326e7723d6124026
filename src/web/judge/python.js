// Runs a Python program in a worker, which is started when first needed and ended to stop a run.

/**
 * @typedef {{source: string, input: string, seconds?: number}} Job with `seconds`, one to watch
 *
 * @typedef {object} Run what a program did on one board
 * @property {string} output
 * @property {boolean} [crashed]
 * @property {"time" | "memory" | "output"} [exceeded]
 * @property {boolean} [unstarted] whether the visitor's shell failed to start it
 * @property {string} [stderr]
 * @property {{message: string, calls: {line: number, name: string}[]}} [error] where it ended
 * @property {"syntax" | "module"} [unfit] why the program can't be judged here at all
 * @property {string} [opened] the name of a file that it read the board from
 * @property {boolean} [broken] whether it took the interpreter with it
 * @property {string} [log] the watcher's
 */

export const TIME_LIMIT_SECONDS = 10;
const WATCH_SECONDS = 5;
const WORKER = new URL("worker.js", import.meta.url);

/** Python didn't load. The message is "missing" if the server has no extras, or else "unloaded". */
export class NoPython extends Error {}

/** @param {Run} run WebAssembly never gives memory back, so a run that took it all is the last. */
export const endsPython = (run) => run.broken || run.exceeded === "memory";

/** @type {Worker | null} One that has loaded, and is idle. */
let spare = null;

/**
 * The worker's next message, or null if the time ends first.
 * @param {Worker} worker
 * @param {AbortSignal} signal
 * @param {number} [seconds]
 * @returns {Promise<any>}
 */
function nextMessage(worker, signal, seconds) {
  const waiting = new AbortController();
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => reject(new NoPython("unloaded"));
    signal.addEventListener("abort", () => reject(signal.reason), { signal: waiting.signal });
    if (seconds) setTimeout(resolve, seconds * 1000, null);
  }).finally(() => waiting.abort());
}

/**
 * @param {Job} job
 * @param {AbortSignal} signal
 * @returns {Promise<Run>}
 */
async function runJob(job, signal) {
  signal.throwIfAborted();
  const loaded = spare;
  const worker = loaded ?? new Worker(WORKER, { type: "module" });
  spare = null;
  try {
    const greeting = loaded ? "ready" : await nextMessage(worker, signal);
    if (greeting !== "ready") throw new NoPython(greeting);
    worker.postMessage(job);
    /** @type {Run | null} */
    const run = await nextMessage(worker, signal, TIME_LIMIT_SECONDS);
    if (run && !endsPython(run)) spare = worker;
    return run ?? { output: "", exceeded: "time" };
  } finally {
    if (spare !== worker) worker.terminate();
  }
}

export const isLoaded = () => spare !== null;

/**
 * Runs the program on each input in turn. Like `teenshark judge`, it stops at the first limit. It
 * also stops at a crash once the runs have been slow, as they are in an endless recursion.
 * @param {string} source
 * @param {string[]} inputs
 * @param {AbortSignal} signal
 * @param {(done: number) => void} progress
 */
export async function runSuite(source, inputs, signal, progress) {
  /** @type {Run[]} */
  const runs = [];
  let patience = Infinity;
  for (const input of inputs) {
    const run = await runJob({ source, input }, signal);
    progress(runs.push(run));
    patience = Math.min(patience, performance.now() + TIME_LIMIT_SECONDS * 1000);
    const slowCrash = run.crashed && performance.now() > patience;
    if (run.exceeded || run.unfit || run.broken || slowCrash) break;
  }
  return runs;
}

/** @type {(source: string, input: string, signal: AbortSignal) => Promise<Run>} */
export const watch = (source, input, signal) =>
  runJob({ source, input, seconds: WATCH_SECONDS }, signal);
