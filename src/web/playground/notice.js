// Says when a reply is slow or a request has failed, unless the editor shows why beside a field.
import { byId, element } from "../element/dom.js";
import { words } from "./language.js";
import { narration } from "../element/narration.js";
import { linkCause } from "./problems.js";
import { badInput, causeOf, Refusal } from "../element/service.js";
import { on, state, update } from "./store.js";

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

/**
 * @param {unknown} error
 * @param {string} source
 */
function describe(error, source) {
  const { unreachable } = narration[state.language];
  if (!(error instanceof Refusal)) return `${unreachable} ${words().kept}`;
  if (badInput(error) && source === "link") return linkCause(error.problem);
  return causeOf(error.problem);
}

on(["failure"], () => {
  const { failure } = state;
  byId("failure").replaceChildren();
  if (!failure) return;
  const { error, source, retry } = failure;
  const isBesideField = source === "grid" || source === "paste";
  if (badInput(error) && isBesideField) return;
  const cause = element("span", {}, describe(error, source));
  const note = element("p", { className: "toast bad" }, cause);
  if (!badInput(error)) note.append(closer(narration[state.language].retry, retry));
  note.append(closer(words().dismiss, () => update({ failure: null })));
  byId("failure").append(note);
});

// The service words its own refusals, so it is asked again. The editor does that for its fields.
on(["language"], () => {
  if (byId("failure").hasChildNodes()) state.failure?.retry();
});
