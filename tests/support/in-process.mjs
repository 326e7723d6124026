// Runs a stand-alone program on many inputs without starting a process for each. Each function
// takes the source's path, its arguments and the inputs, and gives a { status, output } for each.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { must, scratchFolder } from "./command.mjs";
import { root } from "./teenshark.mjs";

export function runPython(path, args, inputs) {
  const driver = join(root, "tests/support/in_process.py");
  const input = JSON.stringify(inputs);
  return JSON.parse(must("python3", ["-S", driver, path, ...args], { input }));
}

/** For a module that imports only readFileSync, to read its input. */
export function runJavaScript(path, args, inputs) {
  const body = readFileSync(path, "utf8").replace(/^import .*/m, "");
  const program = new Function("readFileSync", "process", "console", body);
  return inputs.map((input) => {
    let output = "";
    const log = (text) => (output += `${text}\n`);
    program(() => input, { argv: ["node", path, ...args] }, { log });
    return { status: 0, output };
  });
}

const C_DRIVER = String.raw`
  #include <setjmp.h>
  #include <stdlib.h>
  static jmp_buf crash;
  #define abort() longjmp(crash, 1)
  #define main solve_one
  #include SOURCE
  #undef main
  int main(int argc, char **argv) {
      for (;; putchar('\n')) {
          best = 0;
          if (setjmp(crash)) printf("crashed");
          else if (solve_one(argc, argv) != 0) return 0;
      }
  }`;
const built = new Map();

/** For a solver whose only state is `best`, and whose main fails once the input has ended. */
export function runC(path, args, inputs) {
  if (!built.has(path)) {
    built.set(path, join(scratchFolder(), "many"));
    must("cc", [`-DSOURCE="${path}"`, "-o", built.get(path), "-xc", "-"], { input: C_DRIVER });
  }
  const lines = must(built.get(path), args, { input: inputs.join("") }).trimEnd().split("\n");
  return lines.map((output) => ({ status: output === "crashed" ? 1 : 0, output }));
}
