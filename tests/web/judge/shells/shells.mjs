// What the playground's copied command must do in any shell. The programs are POSIX scripts.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { commands } from "../../../../src/web/judge/commands.js";
import { neverStarted, readOutputs } from "../../../../src/web/judge/outputs.js";
import { scratchFolder } from "../../../support/command.mjs";
import { binary, samples, serve, until } from "../../../support/teenshark.mjs";

const SOLVE = `'${binary}' solve`;
const SAMPLES = samples.map(({ input }, n) => ({ name: `sample-${n + 1}`, input }));

function isRunning(pid) {
  const { stdout } = spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" });
  return /^[^Z]/.test(stdout);
}

/**
 * @param dialect "posix" or "powershell"
 * @param shell the words that start a shell which reads its commands from standard input
 */
export function testShell(dialect, shell) {
  /** Types the command into the shell, and reads the file that it writes. */
  async function paste(script, choices = {}) {
    const { suite = SAMPLES, file = "a.out", typed = `./${file}`, seconds } = choices;
    const cwd = join(scratchFolder(), "내 [풀이]");
    mkdirSync(cwd);
    writeFileSync(join(cwd, file), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    const env = { ...process.env, TMPDIR: scratchFolder() };
    const options = { cwd, env, stdio: ["pipe", "ignore", "ignore"], timeout: 240_000 };
    const child = spawn(shell[0], shell.slice(1), options);
    child.stdin.end(`${commands[dialect](typed, suite, seconds)}\n`);
    await once(child, "close");
    const left = readdirSync(env.TMPDIR, { recursive: true });
    assert.deepEqual(left.filter((path) => path.endsWith("board")), []);
    const text = readFileSync(join(cwd, "outputs.txt"), "utf8");
    return readOutputs(text, suite.map(({ name }) => name));
  }
  const judge = async (script, choices) => [...(await paste(script, choices)).values()];
  const ended = (stdout, status = 0, stderr = "") => {
    return { stdout: `${stdout}`, stderr, starts: {}, crashed: status !== 0, status };
  };

  describe(shell[0], () => {
    test("each board of the suite arrives in a real file", async (t) => {
      const server = await serve();
      t.after(() => server.stop());
      const { tests } = await (await fetch(`${server.url}/tests`)).json();
      const runs = await judge("[ -f /dev/stdin ] && cat; echo end", { suite: tests });
      assert.deepEqual(runs, tests.map(({ input }) => ended(`${input}end`)));
    });

    test("an answer needs no final newline, and stderr is no part of it", async () => {
      const runs = await judge(`echo thinking >&2; printf %s "$(${SOLVE})"`);
      assert.deepEqual(runs, samples.map(({ answer }) => ended(answer, 0, "thinking")));
    });

    test("debug lines stay with their board, whatever they look like", async () => {
      const debug = ["sample-2 1 [0]", "sample-2 2 exit 0", "[$(x)] %s {0} \\n '"];
      const script = `cat <<'END'\n${debug.join("\r\n")}\n\nEND\n${SOLVE}`;
      const expected = samples.map(({ answer }) => ended([...debug, answer].join("\n")));
      assert.deepEqual(await judge(script), expected);
    });

    test("a long stream keeps its start and its end", async () => {
      const [{ stdout, starts }] = await judge("seq 50000", { suite: SAMPLES.slice(0, 1) });
      const numbers = starts.stdout.split("\n").map(Number);
      assert.ok(numbers.length > 1000 && numbers.every((number, n) => number === n + 1));
      assert.ok(stdout.length < 10_000 && stdout.endsWith("\n49999\n50000"));
    });

    test("a crash costs one board, and so does printing nothing", async () => {
      const script = `answer=$(${SOLVE})
        case $answer in 33) echo 33; exit 3 ;; 43) kill -KILL $$ ;; 76) ;; *) echo 39 ;; esac`;
      // Some shells name the signal on stderr.
      const runs = (await judge(script)).map((run) => ({ ...run, stderr: "" }));
      assert.deepEqual(runs, [ended(33, 3), ended("", 137), ended(""), ended(39)]);
    });

    test("the program's name may have spaces, quotes and Korean", async () => {
      const file = "it's 상어";
      const runs = await judge('echo "$1"', { file, typed: `"./${file}" 'a $b'` });
      assert.deepEqual(runs, samples.map(() => ended("a $b")));
    });

    test("a program that isn't there is tried once", async () => {
      const runs = await paste("", { typed: "./b.out" });
      assert.deepEqual([runs.size, neverStarted(runs)], [1, true]);
    });

    test("a launcher with no program is told from a program that always crashes", async () => {
      const suite = SAMPLES.slice(0, 2);
      assert.ok(neverStarted(await paste("", { suite, typed: "java Main" })));
      const crashes = "read row && echo bad index >&2 || echo no row >&2; exit 1";
      assert.ok(!neverStarted(await paste(crashes, { suite })));
    });

    test("endless output ends the judging", async () => {
      for (const script of ["exec yes 'fish 1 turns'", "exec yes 'fish 1 turns' >&2"]) {
        assert.deepEqual((await judge(script)).map(({ exceeded }) => exceeded), ["output"]);
      }
    });

    test("the time limit stops a program that ignores signals, and its children", async () => {
      const script = "trap '' XCPU TERM INT HUP; sh -c 'echo $$; exec sleep 200'; exit";
      const [run, ...others] = await judge(script, { seconds: 1 });
      assert.deepEqual([run.exceeded, others], ["time", []]);
      assert.match(run.stdout, /^\d+$/);
      await until(() => !isRunning(run.stdout));
    });
  });
}
