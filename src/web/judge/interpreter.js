// Makes of one loaded Pyodide a fresh Python process for each run.
import { MIB, STDERR_BYTES, STDOUT_BYTES } from "./limits.js";

/** @import { Job } from "./python.js" */
/** @import { Run } from "./trial.js" */

const FIRST_OWN_DESCRIPTOR = 3;

/** Takes what a run writes to one stream, and keeps the start of it. */
class Sink {
  #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  #text = "";
  #bytes = 0;

  /** @param {number} limit */
  constructor(limit) {
    this.limit = limit;
  }

  get overflowed() {
    return this.#bytes > this.limit;
  }

  /** @param {Uint8Array} bytes */
  write(bytes) {
    if (this.#bytes < MIB) this.#text += this.#decoder.decode(bytes, { stream: true });
    this.#bytes += bytes.length;
    // Python sees an OSError.
    if (this.overflowed) throw Object.assign(new Error("too much output"), { code: "EFBIG" });
    return bytes.length;
  }

  /** Returns the text, and starts afresh. */
  take() {
    const text = this.#text + this.#decoder.decode();
    this.#text = "";
    this.#bytes = 0;
    return text;
  }
}

/**
 * Python itself has failed, as when a recursion through C overflows the browser's stack.
 * @param {unknown} error
 * @param {string} printed Pyodide ends it with Python's calls, the latest first
 * @returns {Run}
 */
function brokenRun(error, printed) {
  const [, line, name] = printed.match(/File "main\.py", line (\d+) in (\S+)/) ?? [];
  const calls = line ? [{ line: Number(line), name }] : [];
  const message = `${error}`.trim().split("\n").at(-1) ?? "";
  return { stdout: "", stderr: "", unfit: "broken", error: { message, calls } };
}

/**
 * @param {any} pyodide
 * @param {Record<string, string>} modules the texts of runner.py and watcher.py, by those names
 * @param {() => void} reportThread called when a program starts a thread
 * @returns {(job: Job) => Run}
 */
export function prepare(pyodide, modules, reportThread) {
  const { FS, _module: machine } = pyodide;
  for (const [name, text] of Object.entries(modules)) FS.writeFile(`${FS.cwd()}/${name}`, text);
  const stdout = new Sink(STDOUT_BYTES);
  const stderr = new Sink(STDERR_BYTES);
  pyodide.setStdout(stdout);
  pyodide.setStderr(stderr);
  const runner = pyodide.pyimport("runner");
  runner.stand_in_for_the_system(reportThread);
  const { run } = runner;

  // All of Python's state is in this memory, but for its open files.
  const freshMemory = machine.HEAPU8.slice();
  function reset() {
    machine.HEAPU8.set(freshMemory);
    for (const file of FS.streams.slice(FIRST_OWN_DESCRIPTOR)) if (file) FS.close(file);
  }

  return (job) => {
    try {
      const outcome = JSON.parse(run(JSON.stringify(job)));
      if (stdout.overflowed || stderr.overflowed) outcome.exceeded = "output";
      reset();
      return { ...outcome, stdout: stdout.take(), stderr: stderr.take() };
    } catch (error) {
      return brokenRun(error, stdout.take());
    }
  };
}
