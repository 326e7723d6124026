// Chooses English or Korean, and fills in the document's fixed labels.
import { byId } from "../element/dom.js";
import { en } from "./en.js";
import { ko } from "./ko.js";
import { on, state, update } from "./store.js";

const KEY = "teenshark.language";

export const words = () => ({ en, ko })[state.language];

/** @param {string} [choice] */
function remembered(choice) {
  try {
    if (choice) localStorage.setItem(KEY, choice);
    return localStorage.getItem(KEY);
  } catch {
    return null; // Storage is switched off, so the choice lasts for this visit.
  }
}

export function preferredLanguage() {
  const wishes = [remembered() ?? "", ...navigator.languages];
  const firstKnown = wishes.find((tag) => /^(en|ko)\b/.test(tag));
  return firstKnown?.startsWith("ko") ? "ko" : "en";
}

const other = () => (state.language === "en" ? "ko" : "en");

/**
 * Fills in each `data-text` and `data-label` that the table has a label for.
 * @param {ParentNode} root
 * @param {Record<string, string>} labels
 */
export function translate(root, labels) {
  for (const node of root.querySelectorAll("[data-text]")) {
    const text = labels[node.getAttribute("data-text") ?? ""];
    if (text) node.textContent = text;
  }
  for (const node of root.querySelectorAll("[data-label]")) {
    const label = labels[node.getAttribute("data-label") ?? ""];
    if (!label) continue;
    node.setAttribute("aria-label", label);
    if (node.matches("button")) node.setAttribute("title", label);
  }
}

on(["language"], () => {
  document.documentElement.lang = state.language;
  byId("language").lang = other();
  translate(document, words().labels);
});

byId("language").onclick = () => {
  update({ language: other() });
  remembered(state.language);
};
