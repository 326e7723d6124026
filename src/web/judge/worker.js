// The worker that holds Python. It says when Pyodide has loaded, and then answers each message from
// python.js with one run of the visitor's program.

/** @import { Job, Run } from "./python.js" */

// The limits of `teenshark judge`.
const MIB = 1 << 20;
const MEMORY_LIMIT = 512 * MIB;
const STDOUT_LIMIT = MIB;
const STDERR_LIMIT = 64 * MIB;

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

/** Pyodide would grow to 4 GiB, and take a phone's tab with it. Python now gets a MemoryError. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 65536 > MEMORY_LIMIT) throw new RangeError("memory limit");
    return grow.call(this, pages);
  };
}

/**
 * Fails if Pyodide's WebAssembly doesn't load. Pyodide itself would wait for ever.
 * @returns {Promise<never>}
 */
function wasmFailure() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiateStreaming(source, imports);
      instance.catch(reject);
      return instance;
    };
  });
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  return response.text();
}

const stdout = new Sink(STDOUT_LIMIT);
const stderr = new Sink(STDERR_LIMIT);

/** @param {string} address of pyodide.mjs */
async function loadRunner(address) {
  const modules = { "runner.py": "runner.py", "watcher.py": "../watcher.py" };
  const [pyodide, ...texts] = await Promise.all([
    import(address).then(({ loadPyodide }) => loadPyodide()),
    ...Object.values(modules).map(download),
  ]);
  for (const [n, name] of Object.keys(modules).entries()) {
    pyodide.FS.writeFile(`${pyodide.FS.cwd()}/${name}`, texts[n]);
  }
  pyodide.setStdout(stdout);
  pyodide.setStderr(stderr);
  return pyodide.pyimport("runner");
}

/**
 * @param {any} runner runner.py
 * @param {Job} job
 * @returns {Run}
 */
function run(runner, { source, input, seconds }) {
  try {
    const json = seconds ? runner.watch(source, input, seconds) : runner.run(source, input);
    const limit = stdout.overflowed || stderr.overflowed ? { exceeded: "output" } : {};
    return { ...JSON.parse(json), ...limit, output: stdout.take(), stderr: stderr.take() };
  } catch (error) {
    // Python itself has failed, as when a recursion through C overflows the browser's stack.
    // Pyodide then prints Python's calls, the latest first.
    const [, line, name] = stdout.take().match(/File "main\.py", line (\d+) in (\S+)/) ?? [];
    const calls = line ? [{ line: Number(line), name }] : [];
    const message = `${error}`.trim().split("\n").at(-1) ?? "";
    return { output: "", crashed: true, broken: true, error: { message, calls } };
  }
}

const address = new URL("../extras/pyodide/pyodide.mjs", import.meta.url).href;
limitMemory();
Promise.race([wasmFailure(), loadRunner(address)]).then(
  (runner) => {
    onmessage = ({ data }) => postMessage(run(runner, data));
    postMessage("ready");
  },
  async () => {
    const response = await fetch(address).catch(() => null);
    postMessage(response?.status === 404 ? "missing" : "unloaded");
  },
);
