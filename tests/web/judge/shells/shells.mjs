// What the playground's copied command must do in any shell. The programs are POSIX scripts.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { commands } from "../../../../src/web/judge/commands.js";
import { readOutputs } from "../../../../src/web/judge/outputs.js";
import { scratchFolder } from "../../../support/command.mjs";
import { binary, samples, serve } from "../../../support/teenshark.mjs";

const SOLVE = `'${binary}' solve`;
const SAMPLES = samples.map(({ input }, n) => ({ name: `sample-${n + 1}`, input }));

/**
 * @param dialect "posix" or "powershell"
 * @param shell the words that start a shell which reads its commands from standard input
 * @param endless the limit that ends a program which prints for ever
 */
export function testShell(dialect, shell, endless) {
  /** Types the command into the shell, and reads the file that it writes. */
  async function judge(script, choices = {}) {
    const { suite = SAMPLES, file = "a.out", typed = `./${file}`, seconds } = choices;
    const cwd = join(scratchFolder(), "내 [풀이]");
    mkdirSync(cwd);
    writeFileSync(join(cwd, file), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    const options = { cwd, stdio: ["pipe", "ignore", "ignore"], timeout: 240_000 };
    const child = spawn(shell[0], shell.slice(1), options);
    child.stdin.end(`${commands[dialect](typed, suite, seconds)}\n`);
    await once(child, "close");
    const text = readFileSync(join(cwd, "outputs.txt"), "utf8");
    return [...readOutputs(text, suite.map(({ name }) => name)).runs.values()];
  }
  const finished = (output) => ({ output: `${output}`, crashed: false });

  describe(shell[0], () => {
    test("each board of the suite arrives as the judge would give it", async (t) => {
      const server = await serve();
      t.after(() => server.stop());
      const { tests } = await (await fetch(`${server.url}/tests`)).json();
      const runs = await judge("cat; echo end", { suite: tests });
      assert.deepEqual(runs, tests.map(({ input }) => finished(`${input}end`)));
    });

    test("an answer needs no final newline, and stderr is no part of it", async () => {
      const runs = await judge(`echo thinking >&2; printf %s "$(${SOLVE})"`);
      assert.deepEqual(runs, samples.map(({ answer }) => finished(answer)));
    });

    test("debug lines stay with their board, whatever they look like", async () => {
      const debug = ["sample-2 1 [0]", "sample-2 2 exit 0", "[$(x)] %s \\n '"];
      const script = `cat <<'END'\n${debug.join("\r\n")}\n\nEND\n${SOLVE}`;
      const expected = samples.map(({ answer }) => finished([...debug, answer].join("\n")));
      assert.deepEqual(await judge(script), expected);
    });

    test("a crash costs one board, and so does printing nothing", async () => {
      const script = `answer=$(${SOLVE})
        case $answer in 33) echo 33; exit 3 ;; 43) kill -SEGV $$ ;; 76) ;; *) echo 39 ;; esac`;
      const crashed = (output) => ({ output, crashed: true });
      const expected = [crashed("33"), crashed(""), finished(""), finished(39)];
      assert.deepEqual(await judge(script), expected);
    });

    test("the program's name may have spaces, quotes and Korean", async () => {
      const file = "it's 상어";
      const runs = await judge('echo "$1"', { file, typed: `"./${file}" 'a $b'` });
      assert.deepEqual(runs, samples.map(() => finished("a $b")));
    });

    test("a program that isn't there is tried once", async () => {
      const runs = await judge("", { typed: "./b.out" });
      assert.deepEqual(runs, [{ output: "", crashed: true, unstarted: true }]);
    });

    test("endless output ends the judging", async () => {
      const runs = await judge("exec yes 'fish 1 turns'");
      assert.deepEqual(runs.map(({ exceeded }) => exceeded), [endless]);
    });

    test("an endless loop ends the judging", async () => {
      const runs = await judge("while :; do :; done", { seconds: 1 });
      assert.deepEqual(runs, [{ output: "", exceeded: "time" }]);
    });
  });
}
