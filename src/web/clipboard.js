// Buttons that copy text, and say that they have.
import { byId, element } from "./dom.js";
import { words } from "./language.js";

/**
 * For pages served over plain HTTP, from which browsers withhold the clipboard API.
 * @param {HTMLElement} button
 * @param {string} text
 */
function copyBySelection(button, text) {
  const field = element("textarea", { className: "unseen", value: text });
  button.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  button.focus();
  return copied;
}

/**
 * @param {string} id
 * @param {() => string} text
 */
export function copyButton(id, text) {
  const button = byId(id);
  button.onclick = async () => {
    let copied = true;
    try {
      await navigator.clipboard.writeText(text());
    } catch {
      copied = copyBySelection(button, text());
    }
    const note = element("p", { className: "toast" }, copied ? words().copied : words().notCopied);
    byId("copied").replaceChildren(note);
    setTimeout(() => note.remove(), 1600);
  };
}
