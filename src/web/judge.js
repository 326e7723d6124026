// The judge tab: hands out the suite's inputs, sends a program's outputs, and shows the report.
import { check } from "./api.js";
import { attempt } from "./attempt.js";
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

/** One output a line. A single line of numbers is several outputs too. */
function pastedOutputs() {
  const lines = outputs.value.split("\n").map((line) => line.trim()).filter(Boolean);
  return lines.length === 1 && /^[\d\s]+$/.test(lines[0]) ? lines[0].split(/\s+/) : lines;
}

function drawCount() {
  byId("outputs-count").textContent = words().counted(pastedOutputs().length, state.suite.length);
}

/** @param {AbortSignal} signal */
async function judge(signal) {
  update({ report: null });
  const suite = await loadSuite(signal);
  const given = pastedOutputs();
  const unusable = given.length === 0 || given.length > suite.length;
  outputs.ariaInvalid = `${unusable}`;
  if (unusable) return outputs.focus();
  const cases = given.map((output, index) => {
    const { board } = suite[index];
    return output === "crash" ? { board, crashed: /** @type {const} */ (true) } : { board, output };
  });
  const report = await check(cases, signal);
  update({ cases, report });
  byId("report").scrollIntoView({ block: "nearest" });
  if (report.counterexample) await open(report.counterexample.input, signal);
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
    element("button", { onclick: () => attempt(watch) }, words().watchFailure),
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
byId("check").onclick = () => attempt(judge);
copyButton("copy-inputs", inputs);
copyButton("copy-loop", () => byId("loop").textContent ?? "");
