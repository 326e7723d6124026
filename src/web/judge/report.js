// Turns a trial into what the judge tab shows. The service's sentences are shown as they come.
import { element } from "../element/dom.js";
import { en } from "./en.js";
import { ko } from "./ko.js";
import { TIME_LIMIT_SECONDS } from "./python.js";
import { shortened, sourceLine } from "./trial.js";
import { state } from "../playground/store.js";

/** @import { Run } from "./python.js" */
/** @import { Mistake, Report, Trial } from "./trial.js" */

/**
 * @typedef {{editLine: (line: number) => void, showStep: () => void, watch: () => void}} Actions
 * @typedef {keyof typeof en.reasons} Reason why there is no verdict
 */

const LINES_AROUND = 3;
// One failed board fits some mistake by chance about one time in three.
const CONVINCING = 3;

export const words = () => ({ en, ko })[state.language];

/** @param {string | false | undefined} text */
const paragraph = (text) => (text ? [element("p", {}, text)] : []);
/** @param {string} text */
const note = (text) => element("p", { className: "help" }, text);
/** @type {(label: string, onclick: () => void) => HTMLElement} */
const button = (label, onclick) => element("button", { onclick: () => onclick() }, label);
/** @param {(Node | string)[]} children */
const scrolling = (...children) => element("pre", { tabIndex: 0 }, ...children);

/**
 * A few numbered lines of a text, with one marked.
 * @param {string} text
 * @param {number} marked from 1
 */
function excerpt(text, marked) {
  const first = Math.max(marked - LINES_AROUND, 1);
  const lines = text.split("\n", marked + LINES_AROUND).slice(first - 1);
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((at) => at >= 0));
  const rows = lines.map((line, n) => {
    const number = element("i", {}, `${first + n}`);
    return element(first + n === marked ? "mark" : "span", {}, number, line.slice(indent));
  });
  return Object.assign(scrolling(...rows), { className: "judge-excerpt" });
}

/** @type {(source: string, line: number, actions: Actions) => HTMLElement[]} */
const pointAt = (source, line, actions) => [
  excerpt(source, line),
  button(words().editLine(line), () => actions.editLine(line)),
];

/**
 * A Python error, the calls that led to it, and its line.
 * @type {(error: Run["error"], source: string, actions: Actions) => HTMLElement[]}
 */
function describeError(error, source, actions) {
  if (!error) return [];
  const line = error.calls.at(-1)?.line;
  const places = error.calls.map((call) => words().call(call.line, call.name));
  return [
    element("p", { className: "judge-error", lang: "en" }, error.message),
    ...(places.length > 1 ? [note(places.join(" → "))] : []),
    ...(line ? pointAt(source, line, actions) : []),
  ];
}

/**
 * Where a Python program was when a limit ended it.
 * @type {(error: Run["error"], source: string, actions: Actions) => HTMLElement[]}
 */
function describeStop(error, source, actions) {
  const line = error?.calls.at(-1)?.line;
  return line ? [note(words().stoppedAt(line)), ...pointAt(source, line, actions)] : [];
}

/**
 * @param {Trial} trial
 * @param {Actions} actions
 */
export function describeFinding({ diagnosis, source }, actions) {
  if (!diagnosis) return [];
  const { finding, grids, log } = diagnosis;
  // In the browser, the watcher looks without being asked, and says nothing if it sees nothing.
  if (source && (!finding || !grids)) return [];
  if (!finding) return paragraph(words().nothingWrong(grids));
  if (!grids) return paragraph(finding.explanation);

  /** @type {HTMLElement[]} */
  const parts = [element("h4", {}, words().firstWrongStep), ...paragraph(finding.explanation)];
  const buttons = [button(words().showStep, actions.showStep)];
  const line = finding.log_line && (log.watched ? sourceLine(log.text, finding.log_line) : null);
  if (source && line) {
    parts.push(excerpt(source, line), note(words().faultShowed(line)));
    buttons.push(button(words().editLine(line), () => actions.editLine(line)));
  } else if (finding.log_line && !log.watched) {
    parts.push(excerpt(log.text, finding.log_line));
  }
  return [...parts, element("div", { className: "row" }, ...buttons)];
}

/** @param {Mistake} mistake */
function describeMistake({ matched, codes, explanation }) {
  const title = matched < CONVINCING ? words().guess : words().likely;
  return [
    element("h4", {}, title, " ", element("code", {}, codes.join(" + "))),
    element("p", {}, explanation, " ", words().matched(matched)),
  ];
}

/**
 * @param {Trial} trial
 * @param {Report} report
 * @param {Actions} actions
 */
function describeFailure(trial, { counterexample, results, likely_mistakes, symptoms }, actions) {
  if (!counterexample) return [];
  const { index, input, expected } = counterexample;
  const { test, run } = trial.cases[index];
  const output = shortened(run.output);
  const outcome = words().outcomes[run.exceeded ?? (run.crashed ? "crashed" : "finished")];
  const timedOutHere = trial.source && run.exceeded === "time";
  const source = trial.source ?? "";
  /** @type {(title: string, content: HTMLElement) => HTMLElement} */
  const fact = (title, content) =>
    element("div", {}, element("dt", {}, title), element("dd", {}, content));
  return [
    ...(trial.source ? describeFinding(trial, actions) : []),
    element("h4", {}, words().failingBoard(test.name)),
    element(
      "dl",
      { className: "judge-facts" },
      fact(words().input, element("pre", { id: "judge-input" }, input)),
      fact(words().answer, element("pre", {}, `${expected}`)),
      fact(words().output, output ? scrolling(output) : note(words().noOutput)),
      ...(run.stderr?.trim() ? [fact("stderr", scrolling(shortened(run.stderr)))] : []),
    ),
    ...paragraph(timedOutHere ? words().timedOut(TIME_LIMIT_SECONDS) : outcome),
    ...(run.exceeded ? describeStop(run.error ?? trial.watched?.error, source, actions) : []),
    ...(run.crashed && !run.exceeded ? describeError(run.error, source, actions) : []),
    ...paragraph(results[index].hint),
    ...likely_mistakes.flatMap(describeMistake),
    ...symptoms.flatMap(({ explanation }) => paragraph(explanation)),
    button(words().watchRightGame, actions.watch),
  ];
}

/**
 * @param {string} tone
 * @param {string} title
 * @param {HTMLElement[]} parts
 */
const result = (tone, title, ...parts) =>
  element("div", { className: `result ${tone}` }, element("h3", {}, title), ...parts);

/** @param {Reason} reason */
export const describeNoVerdict = (reason) =>
  result("", words().noVerdict, ...paragraph(words().reasons[reason]));

/**
 * Two syntax errors come from how the text got here, and not from what its author wrote.
 * @param {NonNullable<Run["unfit"]>} unfit
 */
function causeOfUnfit(unfit, message = "") {
  if (message.includes("U+FFFD")) return "encoding";
  return message.includes("non-printable character") ? "invisible" : unfit;
}

/**
 * @param {Trial} trial
 * @param {Actions} actions
 * @returns {HTMLElement[]}
 */
export function describeTrial(trial, actions) {
  const { cases, report, source = "" } = trial;
  const { unfit, error } = cases[cases.length - 1].run;
  if (unfit) {
    const { title, advice } = words().unfit[causeOfUnfit(unfit, error?.message)];
    return [result("bad", title, ...describeError(error, source, actions), note(advice))];
  }
  if (!report) return [];

  const verdicts = new Map(cases.map(({ test }, n) => [test.name, report.results[n].verdict]));
  const marks = state.suite.map(({ name }) =>
    element("i", { className: verdicts.get(name) ?? "unjudged" }),
  );
  const unjudged = state.suite.length - cases.length;
  // Many wrong programs pass all but a few boards.
  const undecided = !report.failed && unjudged > 0;
  const opened = cases.find(({ run }) => run.opened)?.run.opened;
  return [
    result(
      undecided ? "" : report.failed ? "bad" : "good",
      words().verdicts[undecided ? "undecided" : report.verdict],
      element("p", {}, words().passed(report.passed, cases.length, unjudged)),
      element("div", { className: "judge-marks" }, ...marks),
      ...paragraph(opened && words().opened(opened)),
      ...describeFailure(trial, report, actions),
    ),
  ];
}
