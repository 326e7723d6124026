// The worker that holds Python. It says when Pyodide has loaded, and then answers each message from
// python.js with one run of the visitor's program.
import { prepare } from "./interpreter.js";
import { MEMORY_BYTES } from "./limits.js";

const PAGE_BYTES = 65536;

/** Pyodide would grow to 4 GiB, and take a phone's tab with it. Python now gets a MemoryError. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    const wanted = this.buffer.byteLength + pages * PAGE_BYTES;
    if (wanted > MEMORY_BYTES) throw new RangeError("memory limit");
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

/** @param {string} address of pyodide.mjs */
async function load(address) {
  const [pyodide, runner, watcher] = await Promise.all([
    import(address).then(({ loadPyodide }) => loadPyodide()),
    download("runner.py"),
    download("../watcher.py"),
  ]);
  const modules = { "runner.py": runner, "watcher.py": watcher };
  return prepare(pyodide, modules, () => postMessage({ threaded: true }));
}

addEventListener("securitypolicyviolation", ({ disposition }) => {
  if (disposition === "enforce") postMessage({ blocked: true });
});
limitMemory();
onmessage = async ({ data: address }) => {
  try {
    const run = await Promise.race([wasmFailure(), load(address)]);
    onmessage = ({ data: job }) => postMessage({ reply: run(job) });
    postMessage({ reply: true });
  } catch {
    postMessage({ reply: false });
  }
};
