// Says when a reply is slow or a request has failed, unless the editor shows why beside a field.
import { Refusal } from "./api.js";
import { cancel } from "./attempt.js";
import { byId, element } from "./dom.js";
import { words } from "./language.js";
import { on, state } from "./store.js";

/**
 * What the service found wrong with a field's content, if anything.
 * @param {string} source
 */
export function problemWith(source) {
  if (!source || state.failure?.source !== source) return null;
  const { error } = state.failure;
  return error instanceof Refusal && error.problem.status < 500 ? error.problem : null;
}

on(["slow", "language"], () => {
  const note = element("p", { className: "toast" }, words().slow);
  byId("slow").replaceChildren(...(state.slow ? [note] : []));
});

on(["failure", "language"], () => {
  const { failure } = state;
  byId("failure").replaceChildren();
  if (!failure || problemWith(failure.source)) return;
  const problem = failure.error instanceof Refusal ? failure.error.problem : null;
  const note = element("p", { className: "toast bad" });
  note.append(element("span", {}, problem ? words().problem(problem) : words().unreachable));
  if (!problem || problem.status >= 500) {
    note.append(element("button", { onclick: failure.retry }, words().retry));
  }
  note.append(element("button", { onclick: cancel }, words().dismiss));
  byId("failure").append(note);
});
