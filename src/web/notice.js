// Says when a reply is slow or a request has failed, unless the editor shows why beside a field.
import { badInput, Refusal } from "./api.js";
import { byId, element } from "./dom.js";
import { words } from "./language.js";
import { on, state, update } from "./store.js";

/**
 * What the service found wrong with a field's content, if anything.
 * @param {string} source
 */
export function problemWith(source) {
  return state.failure?.source === source ? badInput(state.failure.error) : null;
}

on(["slow", "language"], () => {
  const note = element("p", { className: "toast" }, words().slow);
  byId("slow").replaceChildren(...(state.slow ? [note] : []));
});

/**
 * A button that closes the message, and so first hands the focus back.
 * @param {string} label
 * @param {() => void} action
 */
function closer(label, action) {
  const onclick = () => {
    const control = state.failure?.control;
    if (control instanceof HTMLElement) control.focus();
    if (byId("failure").contains(document.activeElement)) byId("picker").focus();
    action();
  };
  return element("button", { onclick }, label);
}

on(["failure", "language"], () => {
  const { failure } = state;
  byId("failure").replaceChildren();
  if (!failure || problemWith("grid") || problemWith("paste")) return;
  const { error, retry } = failure;
  // A pointer would be into a request that the visitor never saw.
  const problem = error instanceof Refusal && { ...error.problem, pointer: "" };
  const cause = problem ? words().problem(problem) : words().unreachable;
  const note = element("p", { className: "toast bad" });
  note.append(element("span", {}, problemWith("link") ? `${words().damaged} ${cause}` : cause));
  if (!badInput(error)) note.append(closer(words().retry, retry));
  note.append(closer(words().dismiss, () => update({ failure: null })));
  byId("failure").append(note);
});
