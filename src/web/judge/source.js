// The panel for Python, which runs in the browser: its source box, button and progress.
import { byId } from "../element/dom.js";
import { on, state } from "../playground/store.js";
import { begin, bringIntoSight, clear, consult, needSuite, onTrial, trial } from "./current.js";
import { indentWithTab } from "./indent.js";
import { printsOf } from "./logs.js";
import { isLoaded, NoPython, runJob } from "./python.js";
import { judge, watch } from "./suite.js";
import { failsOnlyInForm } from "./trial.js";
import { words } from "./words.js";

/** @import { Log } from "./logs.js" */
/** @import { Program } from "./python.js" */
/** @import { Work } from "./suite.js" */
/** @import { Trial } from "./trial.js" */

/**
 * @typedef {object} Activity what Python is doing
 * @property {"running" | "watching"} kind
 * @property {number} done
 * @property {number} boards 0 until Python has loaded
 * @property {AbortController} stopper
 */

const source = byId("judge-source", HTMLTextAreaElement);

/** @type {Activity | null} */
let activity = null;

function drawActivity() {
  const { kind = "running", done = 0, boards = 0 } = activity ?? {};
  const progress = byId("judge-progress", HTMLProgressElement);
  progress.hidden = !activity;
  if (boards) progress.value = done / boards;
  else progress.removeAttribute("value");
  byId("judge-run").textContent = activity ? words().stop : words().run;
  const text = boards ? words().activities[kind](done, boards) : words().loading;
  byId("judge-activity").textContent = activity ? text : "";
}

/**
 * Shows that Python is at work, until the work ends or is stopped. Then it returns nothing.
 * @template T
 * @param {Activity["kind"]} kind
 * @param {(work: Work) => Promise<T>} task
 */
async function withPython(kind, task) {
  const boards = isLoaded() ? state.suite.length : 0;
  const mine = (activity = { kind, done: 0, boards, stopper: new AbortController() });
  const { signal } = mine.stopper;
  drawActivity();
  try {
    return await task({
      run: (job) => runJob(job, signal),
      progress(done, boards) {
        Object.assign(mine, { done, boards });
        drawActivity();
      },
    });
  } catch (error) {
    if (signal.aborted) return undefined;
    if (!(error instanceof NoPython)) throw error;
    if (!trial) clear(error.reason);
    return undefined;
  } finally {
    if (activity === mine) activity = null;
    drawActivity();
  }
}

/**
 * Watches a failing program. If the visitor stops that, what was seen until then still counts.
 * @param {Trial} mine
 * @param {Program} program
 */
async function lookCloser(mine, program) {
  /** @type {Log[]} */
  const logs = [];
  mine.evidence = []; // so that it isn't watched twice
  await withPython("watching", async (work) => {
    for await (const { log, run } of watch(mine, program, state.suite, work)) {
      if (logs.push(log) === 1) mine.stop = run.error;
    }
  });
  if (!logs.length) return;
  mine.evidence = [{ origin: "watcher", logs }, ...printsOf(mine)];
  await consult(mine);
  bringIntoSight("judge-report");
}

async function judgeSource() {
  clear();
  const text = source.value;
  source.ariaInvalid = `${!text.trim()}`;
  if (!text.trim()) return source.focus();
  const suite = await needSuite();
  if (!suite.length) return;
  const judged = await withPython("running", (work) => judge(text, suite, work));
  if (judged) await begin(judged);
}

onTrial(() => {
  if (!trial) return activity?.stopper.abort();
  const { program, report, evidence } = trial;
  const playedWrongly = report?.counterexample && !failsOnlyInForm(report);
  if (program && playedWrongly && !evidence) lookCloser(trial, program);
});

// One button both runs and stops, so that the focus stays on it. A double click does only one.
byId("judge-run").onclick = ({ detail: clicks }) => {
  if (clicks > 1) return;
  if (!activity) judgeSource();
  else if (trial) activity.stopper.abort();
  else clear("stopped");
};
indentWithTab(source);
on(["language"], drawActivity);
