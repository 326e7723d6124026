// The trial that the tab shows. It stands, also over a reload, until the text that it came from
// changes. The panels start one with `begin`, and follow it with `onTrial`.
import { byId } from "../element/dom.js";
import { attempt } from "../playground/attempt.js";
import { clearFinding, loadSuite, setMode, showBoard } from "../playground/game.js";
import { store, stored } from "../playground/keep.js";
import { on, state, update } from "../playground/store.js";
import { reveal } from "../playground/viewer.js";
import { printsOf } from "./logs.js";
import { describeNoVerdict, describeTrial } from "./report.js";
import { asCase, check, diagnose, essenceOf, failsOnlyInForm, isUnfit, stepIn } from "./trial.js";

/** @import { Actions, Reason } from "./report.js" */
/** @import { Trial } from "./trial.js" */

const SAVED = "judge-trial";

/** @type {Trial | null} */
export let trial = null;
/** @type {{reason: Reason, quote: string} | null} Why there is no trial, if that needs saying. */
let refusal = null;
/** @type {(() => void)[]} */
const followers = [];

/** @param {() => void} follower called when the trial is replaced, or more is known about it */
export const onTrial = (follower) => followers.push(follower);

/** @param {string} id */
export const bringIntoSight = (id) => byId(id).scrollIntoView({ block: "nearest" });

/** @type {Actions} */
export const actions = {
  async showStep() {
    if (trial) await showFailure(trial);
    reveal();
  },
  async watch() {
    await showBoard(trial?.report?.counterexample?.input ?? "");
    setMode("watch");
    reveal();
  },
};

export function draw() {
  const report = byId("judge-report");
  if (refusal) report.replaceChildren(describeNoVerdict(refusal.reason, refusal.quote));
  else report.replaceChildren(...(trial ? describeTrial(trial, actions) : []));
  store(SAVED, trial ? JSON.stringify(essenceOf(trial)) : "");
  for (const follower of followers) follower();
}

/**
 * @param {Reason} [reason] why there is no verdict
 * @param {string} [quote] what the program's launcher said
 */
export function clear(reason, quote = "") {
  clearFinding();
  if (trial) update({ judgeRequest: null });
  trial = null;
  refusal = reason ? { reason, quote } : null;
  draw();
}

/**
 * The board of the first wrong step, or else the counterexample.
 * @param {Trial} mine
 */
function failureOf(mine) {
  const diagnosis = [mine.typedDiagnosis, mine.diagnosis].find(stepIn);
  if (diagnosis) return { test: diagnosis.log.test, finding: diagnosis.finding };
  const counterexample = mine.report?.counterexample;
  return counterexample && { test: mine.cases[counterexample.index].test, finding: null };
}

/** @param {Trial} mine */
async function showFailure(mine) {
  const failure = failureOf(mine);
  if (!failure) return;
  await showBoard(failure.test.input, failure.finding);
  mine.game = state.game;
  if (mine !== trial) clearFinding();
}

/**
 * The viewer is the trial's to change, unless the visitor has since opened something else in it.
 * @param {Trial} mine
 */
function mayShowFailure(mine) {
  const isOpenAlready = `${state.game?.start.board}` === `${failureOf(mine)?.test.board}`;
  return state.mode === "judge" && (state.game === mine.game || isOpenAlready);
}

/**
 * Asks the service about a trial, in the page's language, and shows what it says.
 * @param {Trial} mine
 */
export async function consult(mine) {
  if (mine !== trial || isUnfit(mine)) return;
  await attempt("judge", async (signal) => {
    if (mine.language !== state.language) {
      const { language } = state;
      Object.assign(mine, { report: await check(mine, signal), language });
      if (mine !== trial) return;
      draw(); // The verdict doesn't wait for the diagnosis.
    }
    const { report } = mine;
    if (!report?.counterexample) return;
    const failed = mine.cases[report.counterexample.index];
    update({ judgeRequest: { route: "check", body: { cases: [asCase(failed)] } } });

    // The evidence of a program in the browser comes from watching it.
    if (!mine.program && !failsOnlyInForm(report)) mine.evidence ??= printsOf(mine);
    mine.diagnosis = await diagnose(mine.evidence ?? [], signal);
    mine.typedDiagnosis = await diagnose(mine.typed ? [mine.typed] : [], signal);
    if (mine !== trial) return;
    draw();
    if (mayShowFailure(mine)) await showFailure(mine);
  });
}

/** @param {Pick<Trial, "cases" | "program">} judged */
export async function begin(judged) {
  trial = { ...judged, game: state.game };
  draw();
  await consult(trial);
  bringIntoSight("judge-report");
}

/** The suite, or no boards if the service can't be reached. */
export async function needSuite() {
  if (!state.suite.length) await attempt("judge", async (signal) => void (await loadSuite(signal)));
  return state.suite;
}

// A trial from before a reload waits for the link's board, which it must not replace.
on(["game"], () => {
  const saved = !trial && stored(SAVED);
  if (!saved) return;
  const restored = /** @type {Trial} */ (JSON.parse(saved));
  trial = restored;
  draw();
  consult(restored);
});
on(["language"], () => {
  if (trial || refusal) draw();
  if (trial) consult(trial);
});
