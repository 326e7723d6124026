// The judge tab: hands out the suite's inputs, sends a program's outputs, and shows the report.
import { check } from "./api.js";
import { attempt, latest } from "./attempt.js";
import { copyButton } from "./clipboard.js";
import { byId, element } from "./dom.js";
import { loadSuite, open, setMode } from "./game.js";
import { words } from "./language.js";
import { on, state, update } from "./store.js";

/** @import { Mistake, Report } from "./api.js" */

// One failed board fits some mistake by chance about one time in three.
const CONVINCING = 3;

const outputs = byId("outputs", HTMLTextAreaElement);
const inputs = () => state.suite.map(({ input }) => input).join("\n");

/** One output a line, or several short ones on a single line. A blank line is an empty output. */
function pastedOutputs() {
  const text = outputs.value.trim();
  if (!text) return [];
  if (!text.includes("\n") && /^([-\d\s,]|crash)+$/i.test(text)) {
    return text.replace(/\s*,$/, "").split(/\s*,\s*|\s+/);
  }
  // Blank lines at the top are strays, unless the suite is complete with them.
  const all = outputs.value.trimEnd().split("\n");
  const lines = (all.length === state.suite.length ? all : text.split("\n")).map((s) => s.trim());
  const doubleSpaced = lines.every((line, index) => index % 2 === 0 || !line);
  return doubleSpaced ? lines.filter((_, index) => index % 2 === 0) : lines;
}

function drawCount() {
  byId("outputs-count").textContent = words().counted(pastedOutputs().length, state.suite.length);
}

/** @param {AbortSignal} signal */
async function judge(signal) {
  update({ report: null, judgeRequest: null });
  const wanted = latest.board;
  const suite = await loadSuite(signal);
  const given = pastedOutputs();
  const unusable = given.length === 0 || given.length > suite.length;
  outputs.ariaInvalid = `${unusable}`;
  if (unusable) return outputs.focus();
  const cases = given.map((output, index) => {
    const { board } = suite[index];
    const crashed = /^crash$/i.test(output);
    return crashed ? { board, crashed } : { board, output };
  });
  const report = await check(cases, signal);
  const body = report.counterexample && cases[report.counterexample.index];
  update({ cases, report, judgeRequest: body && { route: "check", body } });
  byId("report").scrollIntoView({ block: "nearest" });
  const input = report.counterexample?.input;
  // A board that the visitor has asked for meanwhile stays.
  if (input && latest.board === wanted) attempt("board", (signal) => open(input, signal));
}

/** @param {Mistake} mistake */
function describeMistake(mistake) {
  const title = mistake.matched < CONVINCING ? words().guess : words().likely;
  return [
    element("h4", {}, title, " ", element("code", {}, mistake.codes.join(" + "))),
    element("p", {}, words().mistake(mistake), " ", words().matched(mistake.matched)),
  ];
}

/** @param {Report} report */
function describeFailure({ counterexample, results, likely_mistakes }) {
  if (!counterexample) return [];
  const { index, input, expected, got } = counterexample;
  const { verdict, hint } = results[index];
  const name = words().testName(state.suite[index].name);
  const watch = async (/** @type {AbortSignal} */ signal) => {
    await open(input, signal);
    setMode("watch");
    byId("run").focus();
  };
  return [
    element("p", {}, words().failure(name, expected, got, verdict === "runtime_error")),
    ...(hint ? [element("p", {}, words().hint(results[index]))] : []),
    element("pre", {}, input),
    ...likely_mistakes.flatMap(describeMistake),
    ...(likely_mistakes.length ? [] : [element("p", {}, words().noMistake)]),
    element("button", { onclick: () => attempt("board", watch) }, words().watchFailure),
  ];
}

on(["report", "language"], () => {
  const { report, suite } = state;
  const box = byId("report");
  box.replaceChildren();
  if (!report) return;
  const judged = report.results.length;
  const marks = suite.map((_, n) => element("i", { className: report.results[n]?.verdict ?? "" }));
  // Many wrong programs pass the first few boards.
  const undecided = !report.failed && judged < suite.length;
  box.className = `result ${report.failed ? "bad" : undecided ? "" : "good"}`;
  box.append(
    element("h3", {}, undecided ? words().undecided : words().verdicts[report.verdict]),
    element("p", {}, words().passed(report.passed, judged, suite.length - judged)),
    element("div", { className: "marks" }, ...marks),
    ...describeFailure(report),
  );
});

on(["suite", "language"], drawCount);
on(["suite"], () => {
  const file = new Blob([inputs()], { type: "text/plain" });
  byId("download", HTMLAnchorElement).href = URL.createObjectURL(file);
  byId("copy-inputs", HTMLButtonElement).disabled = false;
});
outputs.oninput = () => {
  outputs.ariaInvalid = null;
  drawCount();
};
byId("check").onclick = () => attempt("judge", judge);
copyButton("copy-inputs", inputs);
copyButton("copy-loop", () => byId("loop").textContent ?? "");
