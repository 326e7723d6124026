// Takes a Python program through the suite: first to judge it, and then to watch it.
import { TIME_LIMIT_SECONDS } from "./limits.js";
import { boardsToExamine, logOf } from "./logs.js";

/** @import { Test } from "../element/service.js" */
/** @import { Log } from "./logs.js" */
/** @import { Job, Program } from "./python.js" */
/** @import { Run, Trial } from "./trial.js" */

/**
 * @typedef {object} Work
 * @property {(job: Job) => Promise<Run>} run
 * @property {(done: number, boards: number) => void} progress
 */

const MAX_FILES = 4;
// Only an endless program needs these, and it has gone wrong long before.
const WATCH_SECONDS = { first: 4, later: 1, allLater: 10 };

/**
 * Runs the program on each board in turn. Like `teenshark judge`, it stops at the first limit. It
 * also stops at a crash once the runs have been slow, as they are in an endless recursion.
 * @param {Program} program
 * @param {Test[]} suite
 * @param {Work} work
 */
async function runAll(program, suite, work) {
  /** @type {Trial["cases"]} */
  const cases = [];
  let patience = Infinity;
  for (const test of suite) {
    const run = await work.run({ ...program, input: test.input });
    work.progress(cases.push({ test, run }), suite.length);
    patience = Math.min(patience, performance.now() + TIME_LIMIT_SECONDS * 1000);
    const slowCrash = run.crashed && performance.now() > patience;
    if (run.exceeded || run.unfit || slowCrash) break;
  }
  return cases;
}

/** @param {Trial["cases"]} cases */
const countPassed = (cases) =>
  cases.filter(({ test, run }) => !run.crashed && run.stdout.trim() === `${test.answer}`).length;

/** @param {Trial["cases"]} cases */
const countCrashed = (cases) => cases.filter(({ run }) => run.crashed).length;

/**
 * Runs the program as an online judge would. If a missing file ends it, it runs again with the
 * board in that file. That attempt is kept if more boards pass, or as many and fewer crash.
 * @param {string} source
 * @param {Test[]} suite
 * @param {Work} work
 */
export async function judge(source, suite, work) {
  /** @param {string[]} files */
  async function attempt(files) {
    const program = { source, files };
    return { program, cases: await runAll(program, suite, work) };
  }

  const plain = await attempt([]);
  let latest = plain;
  for (;;) {
    const { files } = latest.program;
    const missing = latest.cases.find(({ run }) => run.missing)?.run.missing;
    if (!missing || files.includes(missing) || files.length === MAX_FILES) break;
    latest = await attempt([...files, missing]);
  }
  const gain = countPassed(latest.cases) - countPassed(plain.cases);
  const getsFurther = gain === 0 && countCrashed(latest.cases) < countCrashed(plain.cases);
  return gain > 0 || getsFurther ? latest : plain;
}

/**
 * Runs a failing program again under the watcher, and gives the logs as they come.
 * @param {Trial} trial
 * @param {Program} program
 * @param {Test[]} suite
 * @param {Work} work
 * @returns {AsyncGenerator<{log: Log, run: Run}>}
 */
export async function* watch(trial, program, suite, work) {
  const tests = boardsToExamine(trial, suite);
  let deadline;
  for (const [n, test] of tests.entries()) {
    work.progress(n, tests.length);
    const seconds = n === 0 ? WATCH_SECONDS.first : WATCH_SECONDS.later;
    const run = await work.run({ ...program, input: test.input, seconds });
    // The watcher cuts a long run short, and then the log doesn't lead to the program's answer.
    const judged = trial.cases.find((each) => each.test.name === test.name)?.run;
    const isRepeat = judged?.stdout === run.stdout && !judged.exceeded;
    yield { log: logOf(test, run.log ?? "", isRepeat ? run : null, n === 0), run };
    // It starts after the first board, for which Python may have had to load again.
    deadline ??= performance.now() + WATCH_SECONDS.allLater * 1000;
    if (performance.now() > deadline) return;
  }
}
