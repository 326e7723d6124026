// The judge tab. Python runs in the browser, and other languages by a copied command. Either way
// ends in a trial, which stands until the text that it came from changes.
import { attempt } from "../playground/attempt.js";
import { copyButton } from "../playground/clipboard.js";
import { byId } from "../element/dom.js";
import { clearFinding, loadSuite, setMode, showBoard } from "../playground/game.js";
import { commands } from "./commands.js";
import { acceptFiles, fill } from "./files.js";
import { markup } from "./markup.js";
import { readOutputs } from "./outputs.js";
import * as python from "./python.js";
import { describeFinding, describeNoVerdict, describeTrial, words } from "./report.js";
import { asCase, check, diagnose, isUnfit } from "./trial.js";
import { keep } from "../playground/keep.js";
import { translate } from "../playground/language.js";
import { on, state, update } from "../playground/store.js";
import { reveal } from "../playground/viewer.js";

/** @import { Actions, Reason } from "./report.js" */
/** @import { Trial } from "./trial.js" */

const panel = byId("judge");
panel.innerHTML = markup;

const way = byId("judge-way", HTMLInputElement);
const source = byId("judge-source", HTMLTextAreaElement);
const program = byId("judge-program", HTMLInputElement);
const shell = byId("judge-shell", HTMLSelectElement);
const outputs = byId("judge-outputs", HTMLTextAreaElement);
const log = byId("judge-log", HTMLTextAreaElement);
const logBoard = byId("judge-log-board", HTMLInputElement);

/** @type {Trial | null} */
let trial = null;
/** @type {Reason | null} Why there is no trial, if that needs saying. */
let reason = null;
/** @type {"loading" | "running" | "watching" | null} What Python is doing. */
let activity = null;
let boardsDone = 0;
let stopPython = new AbortController();

// Drawing

/** @type {Actions} */
const actions = {
  editLine(line) {
    const lines = source.value.split("\n", line);
    const end = lines.join("\n").length;
    source.focus();
    source.setSelectionRange(end - lines[lines.length - 1].length, end);
    const lineHeight = parseFloat(getComputedStyle(source).lineHeight);
    source.scrollTo(0, line * lineHeight - source.clientHeight / 2);
  },
  async showStep() {
    await showCounterexample(trial);
    reveal();
  },
  async watch() {
    await showBoard(trial?.report?.counterexample?.input ?? "");
    setMode("watch");
    reveal();
  },
};

/** @param {string} id */
const bringIntoSight = (id) => byId(id).scrollIntoView({ block: "nearest" });

function drawActivity() {
  const progress = byId("judge-progress", HTMLProgressElement);
  const boards = state.suite.length;
  progress.hidden = !activity;
  if (activity === "running") progress.value = boardsDone / boards;
  else progress.removeAttribute("value");
  byId("judge-run").textContent = activity ? words().stop : words().run;
  byId("judge-activity").textContent = activity && words().activities[activity](boardsDone, boards);
}

function drawTrial() {
  const report = trial ? describeTrial(trial, actions) : [];
  byId("judge-report").replaceChildren(...(reason ? [describeNoVerdict(reason)] : report));
  const debugging = trial?.report?.counterexample && !trial.source ? trial : null;
  byId("judge-debug").hidden = !debugging;
  const finding = debugging ? describeFinding(debugging, actions) : [];
  byId("judge-log-finding").replaceChildren(...finding);
}

const pastedOutputs = () => readOutputs(outputs.value, state.suite.map(({ name }) => name));

function drawCount() {
  const { runs, bare, stray } = pastedOutputs();
  const missing = state.suite.map(({ name }) => name).filter((name) => !runs.has(name));
  const boards = state.suite.length;
  const count = byId("judge-count");
  if (stray) count.textContent = words().stray(stray.slice(0, 60));
  else if (bare === null) count.textContent = words().labelled(boards, missing);
  else count.textContent = words().bare(bare, runs.size, boards);
}

function command() {
  const kind = /** @type {keyof typeof commands} */ (shell.value);
  return commands[kind](program.value.trim() || program.placeholder, state.suite);
}

function drawCommand() {
  program.placeholder = shell.value === "powershell" ? ".\\a.exe" : "./a.out";
  byId("judge-command").textContent = command();
  byId("judge-copy", HTMLButtonElement).disabled = !state.suite.length;
}

function drawWay() {
  for (const part of panel.querySelectorAll("[data-way]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-way") !== way.value);
  }
}

// Judging

/** @param {Reason | null} [why] */
function clear(why = null) {
  stopPython.abort();
  clearFinding();
  if (trial) update({ judgeRequest: null });
  [trial, reason, activity] = [null, why, null];
  drawActivity();
  drawTrial();
}

/** @param {Trial | null} mine */
async function showCounterexample(mine) {
  if (!mine?.report?.counterexample) return;
  const finding = mine.diagnosis?.grids ? mine.diagnosis.finding : null;
  await showBoard(mine.report.counterexample.input, finding);
  mine.game = state.game;
  if (mine !== trial) clearFinding();
}

/**
 * Empties the box of debug prints if they are of another board. They would look like a misreading.
 * @param {string} input
 */
function expectPrintsOf(input) {
  if (input === logBoard.value) return;
  fill(logBoard, input);
  fill(log, "");
}

/**
 * Asks the service about a trial, in the page's language, and shows what it says.
 * @param {Trial} mine
 */
function consult(mine) {
  if (mine !== trial || isUnfit(mine)) return;
  return attempt("judge", async (signal) => {
    const { language } = state;
    const report = (mine.language === language && mine.report) || (await check(mine, signal));
    Object.assign(mine, { report, language });
    mine.diagnosis = await diagnose(mine, signal);
    if (mine !== trial) return;
    drawTrial();
    if (!report.counterexample) return;
    if (!mine.source) expectPrintsOf(report.counterexample.input);
    const failed = mine.cases[report.counterexample.index];
    update({ judgeRequest: { route: "check", body: { cases: [asCase(failed)] } } });
    lookCloser(mine, failed);
    if (state.game === mine.game && state.mode === "judge") await showCounterexample(mine);
  });
}

/**
 * @param {Trial["cases"]} cases
 * @param {string} [source]
 */
async function begin(cases, source) {
  trial = { cases, source, logs: [], game: state.game };
  drawTrial();
  await consult(trial);
  bringIntoSight("judge-report");
}

/**
 * Shows that Python is at work, until the work ends or `clear` stops it.
 * @template T
 * @param {typeof activity} kind
 * @param {(signal: AbortSignal) => Promise<T>} work
 */
async function withPython(kind, work) {
  const { signal } = (stopPython = new AbortController());
  activity = kind;
  drawActivity();
  try {
    return await work(signal);
  } catch (error) {
    if (signal.aborted) return null;
    if (!(error instanceof python.NoPython)) throw error;
    if (!trial) clear(error.message === "missing" ? "missing" : "unloaded");
    return null;
  } finally {
    if (stopPython.signal === signal) activity = null;
    drawActivity();
  }
}

/**
 * Runs a Python program on its counterexample once more, under the watcher.
 * @param {Trial} mine
 * @param {Trial["cases"][number]} failed
 */
async function lookCloser(mine, { test, run: first }) {
  const text = mine.source;
  if (!text || mine.watched || python.endsPython(first)) return;
  mine.watched = first; // so that a run that is stopped doesn't start again by itself
  const run = await withPython("watching", (signal) => python.watch(text, test.input, signal));
  if (!run) return;
  // The watcher cuts a long run short.
  const whole = !run.exceeded && !run.crashed && run.output === first.output;
  mine.watched = run;
  mine.logs = [
    { text: run.log ?? "", whole, watched: true },
    { text: `${run.output}\n${run.stderr ?? ""}`, whole },
  ];
  await consult(mine);
  bringIntoSight("judge-report");
}

/** The suite, or no boards if the service can't be reached. */
async function needSuite() {
  if (!state.suite.length) await attempt("judge", async (signal) => void (await loadSuite(signal)));
  return state.suite;
}

async function judgeSource() {
  clear();
  const text = source.value;
  source.ariaInvalid = `${!text.trim()}`;
  if (!text.trim()) return source.focus();
  const suite = await needSuite();
  if (!suite.length) return;

  boardsDone = 0;
  const runs = await withPython(python.isLoaded() ? "running" : "loading", (signal) =>
    python.runSuite(text, suite.map(({ input }) => input), signal, (done) => {
      [activity, boardsDone] = ["running", done];
      drawActivity();
    }),
  );
  if (!runs) return;
  await begin(runs.map((run, n) => ({ test: suite[n], run })), text);
}

async function judgeOutputs() {
  clear();
  const suite = await needSuite();
  const { runs } = pastedOutputs();
  outputs.ariaInvalid = `${!runs.size}`;
  if (!runs.size) return outputs.focus();
  if ([...runs.values()].every((run) => run.unstarted)) return clear("unstarted");
  const cases = suite.flatMap((test) => {
    const run = runs.get(test.name);
    return run ? [{ test, run }] : [];
  });
  await begin(cases);
}

async function diagnoseLog() {
  if (!trial) return;
  trial.logs = [{ text: log.value, whole: true }];
  trial.game = state.game;
  await consult(trial);
  bringIntoSight("judge-log-finding");
}

// Wiring

if (navigator.userAgent.includes("Windows")) shell.value = "powershell";
[way, source, program, shell, outputs, log, logBoard].forEach(keep);

for (const field of [source, program, outputs, log]) {
  // A spelling checker may send the text away, and a phone's keyboard would rewrite it.
  Object.assign(field, { spellcheck: false, autocapitalize: "off", autocomplete: "off" });
  field.setAttribute("autocorrect", "off");
}
for (const button of panel.querySelectorAll("[data-opens]")) {
  acceptFiles(byId(button.getAttribute("data-opens") ?? "", HTMLTextAreaElement), button, clear);
}
for (const choice of byId("judge-ways").querySelectorAll("input")) {
  choice.checked = choice.value === way.value;
  choice.onchange = () => {
    fill(way, choice.value);
    clear();
    drawWay();
  };
}
for (const box of [source, outputs]) {
  box.addEventListener("input", () => {
    box.ariaInvalid = null;
    clear();
  });
}
outputs.addEventListener("input", drawCount);
program.oninput = shell.oninput = drawCommand;
log.oninput = () => {
  if (!trial?.logs.length) return;
  clearFinding();
  trial = { ...trial, logs: [], diagnosis: undefined };
  drawTrial();
};

// One button both runs and stops, so that the focus stays on it. A double click does only one.
byId("judge-run").onclick = ({ detail: clicks }) => {
  if (clicks > 1) return;
  if (!activity) judgeSource();
  else if (trial) stopPython.abort();
  else clear("stopped");
};
byId("judge-check").onclick = judgeOutputs;
byId("judge-diagnose").onclick = diagnoseLog;
copyButton("judge-copy", command);
copyButton("judge-copy-board", () => trial?.report?.counterexample?.input ?? "");

on(["suite"], () => {
  const link = byId("judge-inputs", HTMLAnchorElement);
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([state.suite.map(({ input }) => input).join("\n")]));
});
on(["suite", "language"], () => {
  translate(panel, words().labels);
  drawCommand();
  drawCount();
  drawActivity();
});
on(["language"], () => {
  drawTrial();
  if (trial) consult(trial);
});
drawWay();
