// Turns a trial into what the judge tab shows: the verdict, the cause as far as it is known, and
// the simplest board that fails. The service's sentences are shown as they come.
import { element } from "../element/dom.js";
import { state } from "../playground/store.js";
import { describeStep } from "./finding.js";
import { button, editButton, excerpt, heading, note, paragraph, scrolling } from "./parts.js";
import { failsOnlyInForm, shortened, stepIn } from "./trial.js";
import { nameOf, words } from "./words.js";

/** @import { Mistake, PythonError, Report, Run, Trial } from "./trial.js" */

/**
 * @typedef {{showStep: () => void, watch: () => void}} Actions
 * @typedef {keyof typeof import("./en.js").en.reasons} Reason why there is no verdict
 */

// One failed board fits some mistake by chance about one time in three.
const CONVINCING = 3;
// These symptoms are causes. The others are only leads.
const IGNORES_THE_BOARD = ["never_ran", "constant_output"];

/** @type {(source: string, line: number) => HTMLElement[]} */
const pointAt = (source, line) => [excerpt(source, line), editButton(line)];

/**
 * A Python error, the calls that led to it, and its line.
 * @type {(error: PythonError | undefined, source: string) => HTMLElement[]}
 */
function describeError(error, source) {
  if (!error) return [];
  const line = error.calls.at(-1)?.line;
  const places = error.calls.map((call) => words().call(call.line, call.name));
  return [
    element("p", { className: "judge-error", lang: "en" }, error.message),
    ...(places.length > 1 ? [note(places.join(" → "))] : []),
    ...(line ? pointAt(source, line) : []),
  ];
}

/**
 * How a run ended, unless it ended well.
 * @param {Trial} trial
 * @param {Run} run
 */
function describeEnd({ program, stop }, { crashed, exceeded, error, status }) {
  const source = program?.source ?? "";
  if (exceeded) {
    const line = (error ?? stop)?.calls.at(-1)?.line;
    const place = line ? [note(words().stoppedAt(line)), ...pointAt(source, line)] : [];
    return [...paragraph(words().limits[exceeded]), ...place];
  }
  if (!crashed) return [];
  return [...paragraph(words().crashed(status)), ...describeError(error, source)];
}

/** @param {Mistake} mistake */
function describeMistake({ matched, explanation }) {
  const title = matched < CONVINCING ? words().guess : words().likely;
  return [heading(title), ...paragraph(`${explanation} ${words().matched(matched)}`)];
}

/**
 * What watching or reading prints came to, if it found no wrong step.
 * @param {Trial} trial
 */
function describeSearch({ diagnosis, program }) {
  if (!diagnosis) return [];
  if (diagnosis.grids) return paragraph(words().boardsWereRight);
  return paragraph(program && words().noBoardSeen);
}

/**
 * The surest cause comes first, as in `teenshark judge`.
 * @param {Trial} trial
 * @param {Report} report
 * @param {Actions} actions
 */
function describeCause(trial, report, actions) {
  if (failsOnlyInForm(report)) return paragraph(words().onlyTheForm);
  const { likely_mistakes: mistakes, symptoms, verdict } = report;
  const plain = symptoms.filter(({ code }) => IGNORES_THE_BOARD.includes(code));
  const leads = symptoms.filter(({ code }) => !IGNORES_THE_BOARD.includes(code));
  const causes = [
    ...plain.flatMap(({ explanation }) => paragraph(explanation)),
    ...mistakes.flatMap(describeMistake),
    ...describeStep(trial.diagnosis, trial.program?.source ?? "", actions),
  ];
  const needsAdvice = !causes.length && verdict === "wrong_answer";
  return [
    ...causes,
    ...(leads.length ? [heading(words().symptoms)] : []),
    ...leads.flatMap(({ explanation }) => paragraph(explanation)),
    ...(needsAdvice ? describeSearch(trial) : []),
  ];
}

/** @type {(title: string, content: HTMLElement) => HTMLElement} */
const fact = (title, content) =>
  element("div", {}, element("dt", {}, title), element("dd", {}, content));

/**
 * @param {Trial} trial
 * @param {Report} report
 * @param {Actions} actions
 */
function describeFailure(trial, report, actions) {
  if (!report.counterexample) return [];
  const { index, input, expected } = report.counterexample;
  const { test, run } = trial.cases[index];
  const [stdout, stderr] = [run.stdout, run.stderr].map(shortened);
  const cause = describeCause(trial, report, actions);
  const board = [
    heading(words().failingBoard(nameOf(test))),
    element(
      "dl",
      { className: "judge-facts" },
      fact(words().input, element("pre", { id: "judge-input" }, input)),
      fact(words().answer, element("pre", {}, `${expected}`)),
      fact(words().output, stdout ? scrolling(stdout) : note(words().noOutput)),
      ...(stderr ? [fact(words().stderr, scrolling(stderr))] : []),
    ),
    ...describeEnd(trial, run),
    ...paragraph(report.results[index].hint),
  ];
  // With no step and no name, an error's own words say more than any symptom.
  const isExplained = stepIn(trial.diagnosis) || report.likely_mistakes.length > 0;
  const parts = run.crashed && !isExplained ? [...board, ...cause] : [...cause, ...board];
  return [...parts, button(words().watchRightGame, actions.watch)];
}

/**
 * @param {string} tone
 * @param {string} title
 * @param {HTMLElement[]} parts
 */
const result = (tone, title, ...parts) =>
  element("div", { className: `result ${tone}` }, element("h3", {}, title), ...parts);

/**
 * @param {Reason} reason
 * @param {string} quote
 */
export function describeNoVerdict(reason, quote) {
  const quoted = quote ? [scrolling(shortened(quote))] : [];
  return result("", words().noVerdict, ...paragraph(words().reasons[reason]), ...quoted);
}

/**
 * Many wrong programs pass all but a few boards, so only the whole suite accepts one.
 * @param {Report} report
 */
function headlineOf({ failed, passed, verdict }) {
  if (failed) return { tone: "bad", title: words().verdicts[verdict] };
  if (passed < state.suite.length) return { tone: "", title: words().verdicts.undecided };
  return { tone: "good", title: words().verdicts.accepted };
}

/**
 * @param {Trial} trial
 * @param {Actions} actions
 * @returns {HTMLElement[]}
 */
export function describeTrial(trial, actions) {
  const { cases, report, program } = trial;
  const { unfit, error } = cases[cases.length - 1].run;
  if (unfit) {
    const { title, advice } = words().unfit[unfit];
    const place = describeError(error, program?.source ?? "");
    return [result("", title, ...paragraph(advice), ...place)];
  }
  if (!report) return [];

  const verdicts = new Map(cases.map(({ test }, n) => [test.name, report.results[n].verdict]));
  const marks = state.suite.map(({ name }) =>
    element("i", { className: verdicts.get(name) ?? "unjudged" }),
  );
  const { tone, title } = headlineOf(report);
  const unjudged = state.suite.length - cases.length;
  return [
    result(
      tone,
      title,
      ...paragraph(words().passed(report.passed, cases.length, unjudged)),
      element("div", { className: "judge-marks" }, ...marks),
      ...(program?.files ?? []).flatMap((path) => paragraph(words().opened(path))),
      ...describeFailure(trial, report, actions),
    ),
  ];
}
