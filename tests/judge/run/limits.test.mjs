// Programs that misbehave get the right verdict from `teenshark judge`, and never outlive it.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../../support/command.mjs";
import { binary, run, samples, sanitized, until } from "../../support/teenshark.mjs";
import { c, judge, python3, report, source, unruly } from "../programs.mjs";

/** Options under which unruly programs sign in, and the ids of those that have. */
function register() {
  const log = join(scratchFolder(), "pids");
  writeFileSync(log, "");
  return {
    options: { env: { ...process.env, PID_LOG: log } },
    pids: () => readFileSync(log, "utf8").split("\n").filter(Boolean),
  };
}

/** The kernel's letter for a process, such as T for stopped, or X if it is gone. */
function stateOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/stat`, "utf8").match(/\) (\w) /)[1];
  } catch {
    return "X";
  }
}

// A zombie is dead: in a container there may be no process 1 that collects it.
const isAlive = (pid) => !"ZX".includes(stateOf(pid));

async function assertAllGone(pids) {
  assert.notEqual(pids.length, 0);
  await until(() => !pids.some(isAlive));
}

const PATIENT = ["--time-limit", "50"];
const QUICK = ["--time-limit", "1.5"];
const SMALL = ["--memory-limit", "64M", ...PATIENT];
const STOPPED = [
  ["hang", QUICK, "time_limit"],
  ["spin", QUICK, "time_limit"],
  ["hang_silently", QUICK, "time_limit"],
  ["hang_with_child", QUICK, "time_limit"],
  ["hang_with_daemon", QUICK, "time_limit"],
  ["flood", PATIENT, "output_limit"],
  ["flood_stderr", PATIENT, "output_limit"],
  ["fill_memory", SMALL, "memory_limit"],
  ["hold_memory", SMALL, "memory_limit"],
  ["hold_memory_in_child", SMALL, "memory_limit"],
  ["hold_memory_in_daemon", SMALL, "memory_limit"],
];
for (const [habit, flags, verdict] of STOPPED) {
  test(`${habit} is a ${verdict} on the first board, and no more are tried`, async () => {
    const { options, pids } = register();
    const result = report(unruly(habit, c()), ["--jobs", "2", ...flags], options);
    assert.deepEqual(result.results, [{ verdict, expected: 33, got: null }]);
    assert.deepEqual([result.verdict, result.likely_mistakes], [verdict, []]);
    assert.equal(result.counterexample.input, samples[0].input);
    assert.ok(pids().length <= 4);
    await assertAllGone(pids());
  });
}

for (const habit of ["leave_child", "leave_daemon", "chatter", "reserve_memory"]) {
  test(`a right program is accepted despite ${habit}`, async () => {
    const { options, pids } = register();
    assert.equal(report(unruly(habit, c()), SMALL, options).verdict, "accepted");
    await assertAllGone(pids());
  });
}

// Under a sanitizer, teenshark is larger than any of these.
test("a program's memory is its own, and not teenshark's", { skip: sanitized }, () => {
  assert.equal(report(c(), ["--memory-limit", "4M"]).verdict, "accepted");
  const briefly = ["dd", "if=/dev/zero", "of=/dev/null", "bs=5M", "count=1"];
  assert.equal(report(briefly, ["--memory-limit", "4M"]).results[0].verdict, "memory_limit");
});

test("a limit is named with its flag", () => {
  assert.match(judge(unruly("hang"), QUICK).stdout, /^Time limit[^]*after 1.5 s \(--time-limit\)/);
  assert.match(judge(unruly("hold_memory"), SMALL).stdout, /over 64 MiB resident \(--memory-limit/);
  assert.match(judge(unruly("flood")).stdout, /over 1024 KiB on stdout.*--output-limit/);
});

test("output of exactly the limit is judged, and one byte more is not", () => {
  const padded = (width) => ["sh", "-c", `printf %${width}s "$("$0")"`, ...c()];
  assert.equal(report(padded(102400), ["--output-limit", "100K"]).verdict, "accepted");
  assert.equal(report(padded(102401), ["--output-limit", "100K"]).verdict, "output_limit");
});

test("a program that never reads its input is judged by its output", () => {
  const { verdict, results } = report(unruly("ignore_input"));
  assert.equal(verdict, "wrong_answer");
  assert.deepEqual(results.slice(0, 2), [
    { verdict: "accepted", expected: 33, got: 33 },
    { verdict: "wrong_answer", expected: 43, got: 33 },
  ]);
});

test("the input is a file, as fast readers expect", () => {
  const command = ["sh", "-c", 'test -f /dev/stdin && exec "$0"', ...c()];
  assert.equal(report(command).verdict, "accepted");
});

test("a crash shows the signal and the end of stderr, made harmless", () => {
  const { status, stdout } = judge(unruly("chatter", unruly("crash")));
  assert.equal(status, 1);
  assert.match(stdout, /^Runtime error[^]*Got: +killed by signal 11/);
  const shown = String.raw`  | \x1b[2J\x1b]0;title\x07\xc2\x9b2J 상어 \xff`;
  assert.ok(stdout.includes(`line 3000 of what the program thinks\n${shown}\n  | last words\n`));
  assert.doesNotMatch(stdout, /line 2900 |(?!\n)\p{Cc}/u);
});

test("text that would reorder the line is shown as bytes", () => {
  const { stdout } = judge(["sh", "-c", 'echo "a\u202eb" >&2; exit 1']);
  assert.ok(stdout.includes(String.raw`  | a\xe2\x80\xaeb`), stdout);
  assert.doesNotMatch(judge(["./a\u202eb"]).stderr, /\u202e/);
});

test("a report that can't be written is a complaint, whatever the verdict", () => {
  for (const command of [c(), c("range1")]) {
    const words = [binary, "judge", "--json", "--stress=0", "--", ...command];
    const { status, stderr } = spawnSync("sh", ["-c", '"$@" >/dev/full', "sh", ...words]);
    assert.equal(status, 1);
    assert.match(String(stderr), /No space left/);
  }
});

test("any exit status but 0 is a runtime error, even 127 after the right answer", () => {
  const { status, stdout } = judge(["sh", "-c", '"$0"; exit 127', ...c()]);
  assert.equal(status, 1);
  assert.match(stdout, /^Runtime error.*\n\n.*printed the right answer[^]*Got: +exit status 127/);
});

test("a command that can't start is a usage error, with advice", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "a.out"), "");
  for (const [command, message] of [
    [["./missing"], /can't run ".\/missing": No such file/],
    [["a.out"], /needs \.\/ before/],
    [["python3 a.py"], /separate words/],
    [[source("solver.c")], /compile it first/],
    [[], /name the program/],
  ]) {
    const { status, stdout, stderr } = judge(command, ["--json"], { cwd });
    assert.deepEqual([status, JSON.parse(stdout).verdict], [2, null]);
    assert.match(stderr, message);
  }
});

test("a command keeps the user's variables, but for those that colour or translate it", () => {
  const command = ["sh", "-c", 'test "$MINE$FORCE_COLOR$LANGUAGE" = kept && exec "$0"', ...c()];
  const env = { ...process.env, MINE: "kept", FORCE_COLOR: "1", LANGUAGE: "ko" };
  assert.equal(report(command, [], { env }).verdict, "accepted");
});

test("arguments reach the program untouched", () => {
  const words = ["sh", "-c", 'test "$1$2" = \'--json$HOME *\' && exec "$0"', ...c()];
  assert.equal(run(["judge", "--stress=0", ...words, "--json", "$HOME *"]).status, 0);
});

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"]) {
  test(`${signal} ends the judge and every process of the program`, async () => {
    const { options, pids } = register();
    const flags = ["--jobs", "3", ...PATIENT];
    const child = spawn(binary, ["judge", ...flags, "--", ...unruly("hang_with_daemon")], options);
    const exited = once(child, "exit");
    await until(() => pids().length === 6);
    assert.ok(pids().every(isAlive), "three boards run at a time");
    child.kill(signal);
    assert.deepEqual(await exited, [null, signal]);
    await assertAllGone(pids());
  });
}

test("Ctrl-Z stops the programs too, and they go on when the judge does", async () => {
  const { options, pids } = register();
  const flags = ["--jobs", "2", ...PATIENT];
  const child = spawn(binary, ["judge", ...flags, "--", ...unruly("hang_with_daemon")], options);
  try {
    await until(() => pids().length === 4);
    const everyone = [child.pid, ...pids()];
    child.kill("SIGTSTP");
    await until(() => everyone.every((pid) => stateOf(pid) === "T"));
    child.kill("SIGCONT");
    await until(() => everyone.every((pid) => stateOf(pid) === "S"));
  } finally {
    child.kill("SIGKILL");
  }
  await assertAllGone(pids());
});

test("a terminal gets a progress line, which is wiped before the verdict", () => {
  const inTerminal = ["-c", "import pty, sys; pty.spawn(sys.argv[1:])", binary];
  const { stdout } = spawnSync(python3, [...inTerminal, "judge", "--stress=5", "--", ...c()]);
  assert.match(String(stdout), /^\rJudging board 1 of \d+, 0 failed[^\n]*\r +\rAccepted: /);
});
