// The box for a program's debug prints, which is offered when its outputs show no wrong step.
import { byId } from "../element/dom.js";
import { copyButton } from "../playground/clipboard.js";
import { clearFinding } from "../playground/game.js";
import { store, stored } from "../playground/keep.js";
import { state } from "../playground/store.js";
import { actions, bringIntoSight, consult, draw, onTrial, trial } from "./current.js";
import { fill } from "./files.js";
import { describeTyped } from "./finding.js";
import { logOf } from "./logs.js";
import { failsOnlyInForm, stepIn } from "./trial.js";

const box = byId("judge-log", HTMLTextAreaElement);
let boardOfBox = stored("judge-log-board");

/** The case whose prints the box is for, if it is offered. */
function caseToDebug() {
  if (!trial?.report?.counterexample) return null;
  const { program, report, diagnosis, cases } = trial;
  const isExplained = failsOnlyInForm(report) || stepIn(diagnosis);
  return program || isExplained ? null : cases[trial.report.counterexample.index];
}

async function diagnosePrints() {
  const failed = caseToDebug();
  if (!trial || !failed) return;
  trial.typed = { origin: "typed", logs: [logOf(failed.test, box.value, failed.run, true)] };
  trial.game = state.game;
  await consult(trial);
  bringIntoSight("judge-log-finding");
}

onTrial(() => {
  const input = caseToDebug()?.test.input;
  byId("judge-debug").hidden = !input;
  byId("judge-log-finding").replaceChildren(...describeTyped(trial?.typedDiagnosis, actions));
  // Prints of another board would look like a misreading of this one.
  if (input && input !== boardOfBox) {
    boardOfBox = input;
    store("judge-log-board", input);
    fill(box, "");
  }
});

box.oninput = () => {
  if (!trial?.typed) return;
  clearFinding();
  trial.typed = trial.typedDiagnosis = undefined;
  draw();
};
byId("judge-diagnose").onclick = diagnosePrints;
copyButton("judge-copy-board", () => caseToDebug()?.test.input ?? "");
