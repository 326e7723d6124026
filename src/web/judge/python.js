// Runs a Python program in a worker, which is started when first needed and ended to stop a run.
import { TIME_LIMIT_SECONDS } from "./limits.js";

/** @import { Run } from "./trial.js" */

/**
 * @typedef {{source: string, files: string[]}} Program each of `files` gets a copy of the board
 * @typedef {Program & {input: string, seconds?: number}} Job with `seconds`, one to watch
 */

const WORKER = new URL("worker.js", import.meta.url);
const PYODIDE = new URL("../extras/pyodide/pyodide.mjs", import.meta.url).href;

/** Python didn't load. */
export class NoPython extends Error {
  /** @param {"missing" | "blocked" | "unloaded"} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/** @type {Worker | null} One that has loaded, and is idle. */
let spare = null;
/** Whether the latest run has started a thread. */
let threaded = false;
/** Whether a Content-Security-Policy has refused something since Python began to load. */
let blocked = false;

addEventListener("securitypolicyviolation", ({ disposition }) => {
  if (disposition === "enforce") blocked = true;
});

/**
 * The worker's reply, or null if the worker fails or the time ends first.
 * @param {Worker} worker
 * @param {Job | string} message
 * @param {AbortSignal} signal
 * @param {number} [seconds]
 * @returns {Promise<any>}
 */
function ask(worker, message, signal, seconds) {
  const waiting = new AbortController();
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if (data.threaded) threaded = true;
      else if (data.blocked) blocked = true;
      else resolve(data.reply);
    };
    worker.onerror = () => resolve(null);
    signal.addEventListener("abort", () => reject(signal.reason), { signal: waiting.signal });
    if (seconds) setTimeout(resolve, seconds * 1000, null);
    worker.postMessage(message);
  }).finally(() => waiting.abort());
}

/**
 * @param {Worker} worker
 * @param {AbortSignal} signal
 */
async function load(worker, signal) {
  blocked = false;
  if (await ask(worker, PYODIDE, signal)) return;
  // A policy's report comes after the failure that it causes, and so during this request.
  const response = await fetch(PYODIDE, { method: "HEAD", signal }).catch(() => null);
  if (response?.status === 404) throw new NoPython("missing");
  throw new NoPython(blocked ? "blocked" : "unloaded");
}

/**
 * @param {Job} job
 * @param {AbortSignal} signal
 * @returns {Promise<Run>}
 */
export async function runJob(job, signal) {
  signal.throwIfAborted();
  const loaded = spare;
  const worker = loaded ?? new Worker(WORKER, { type: "module" });
  spare = null;
  try {
    if (!loaded) await load(worker, signal);
    threaded = false;
    /** @type {Run | null} */
    const run = await ask(worker, job, signal, TIME_LIMIT_SECONDS);
    // A thread may have been waiting for another, which can't run beside it here.
    if (!run && threaded) return { stdout: "", stderr: "", unfit: "threads" };
    if (!run) return { stdout: "", stderr: "", exceeded: "time" };
    // WebAssembly never gives memory back, so a run that took it all is the worker's last.
    if (run.unfit !== "broken" && run.exceeded !== "memory") spare = worker;
    return run;
  } finally {
    if (spare !== worker) worker.terminate();
  }
}

export const isLoaded = () => spare !== null;
