// Buttons that copy text, and say that they have.
import { byId, copy, element } from "../element/dom.js";
import { narration } from "../element/narration.js";
import { state } from "./store.js";

/**
 * @param {string} id
 * @param {() => string} text
 */
export function copyButton(id, text) {
  const button = byId(id);
  button.onclick = async () => {
    const { copied, notCopied } = narration[state.language];
    const note = element("p", { className: "toast" });
    note.append((await copy(text(), button)) ? copied : notCopied);
    byId("copied").replaceChildren(note);
    setTimeout(() => note.remove(), 1600);
  };
}
