// Buttons that copy text, and say that they have.
import { byId, copy, element } from "../element/dom.js";
import { narration } from "../element/narration.js";
import { state } from "./store.js";

const NOTE_MS = 1600;

/**
 * @param {string} id
 * @param {() => string | Promise<string>} text
 * @param {() => string | null} [warning] what to say in place of "Copied", if anything
 */
export function copyButton(id, text, warning = () => null) {
  const button = byId(id);
  button.onclick = async () => {
    const isCopied = await copy(await text(), button);
    const { copied, notCopied } = narration[state.language];
    const success = warning() ?? copied;
    const note = element("p", { className: "toast" }, isCopied ? success : notCopied);
    byId("copied").replaceChildren(note);
    setTimeout(() => note.remove(), NOTE_MS);
  };
}
