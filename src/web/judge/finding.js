// Shows what /diagnose found: the first wrong step with its line, and what such steps share.
import { element } from "../element/dom.js";
import { button, editButton, excerpt, heading, note, paragraph } from "./parts.js";
import { stepIn } from "./trial.js";
import { nameOf, words } from "./words.js";

/** @import { Actions } from "./report.js" */
/** @import { Diagnosis } from "./trial.js" */

/**
 * @param {Diagnosis | undefined} diagnosis
 * @param {string} source
 * @param {Actions} actions
 * @returns {HTMLElement[]}
 */
export function describeStep(diagnosis, source, actions) {
  const finding = stepIn(diagnosis);
  if (!diagnosis || !finding) return [];
  const { evidence, log, pattern } = diagnosis;
  const { explanation, source_line: sourceLine, log_line: logLine } = finding;

  /** @type {HTMLElement[]} */
  const parts = [heading(words().firstWrongStep(nameOf(log.test))), ...paragraph(explanation)];
  const buttons = [button(words().showStep, actions.showStep)];
  if (evidence.origin !== "watcher") {
    if (logLine) parts.push(note(words().seenInPrints), excerpt(log.text, logLine));
  } else if (sourceLine) {
    parts.push(excerpt(source, sourceLine), note(words().faultShowed(sourceLine)));
    buttons.push(editButton(sourceLine));
  }
  if (pattern) parts.push(heading(words().pattern), ...paragraph(pattern.explanation));
  return [...parts, element("div", { className: "row" }, ...buttons)];
}

/**
 * The answer to prints that the visitor pasted, who is told also if they show nothing.
 * @param {Diagnosis | undefined} diagnosis
 * @param {Actions} actions
 */
export function describeTyped(diagnosis, actions) {
  if (!diagnosis) return [];
  if (stepIn(diagnosis)) return describeStep(diagnosis, "", actions);
  return paragraph(diagnosis.finding?.explanation ?? words().nothingWrong(diagnosis.grids));
}
