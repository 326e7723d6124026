// Chooses English or Korean, and fills in the document's fixed labels.
import { byId } from "./dom.js";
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
  return wishes.find((tag) => /^(en|ko)\b/.test(tag))?.startsWith("ko") ? "ko" : "en";
}

const other = () => (state.language === "en" ? "ko" : "en");

on(["language"], () => {
  /** @type {Record<string, string>} */
  const labels = words().labels;
  document.documentElement.lang = state.language;
  byId("language").lang = other();
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = labels[node.getAttribute("data-text") ?? ""];
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    const label = labels[node.getAttribute("data-label") ?? ""];
    node.setAttribute("aria-label", label);
    if (node.matches("button")) node.setAttribute("title", label);
  }
});

byId("language").onclick = () => {
  update({ language: other() });
  remembered(state.language);
};
