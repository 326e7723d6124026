// The edit tab's box: a board pasted as text, and what is wrong with it.
import { attempt } from "./attempt.js";
import { byId, element } from "../element/dom.js";
import { open, reworded } from "./game.js";
import { keep } from "./keep.js";
import { words } from "./language.js";
import { recognise } from "./pasted.js";
import { plainCause } from "./problems.js";
import { badInput } from "../element/service.js";
import { on } from "./store.js";
import { reveal } from "./viewer.js";

/** @import { Problem } from "../element/service.js" */

const paste = byId("paste", HTMLTextAreaElement);
const box = byId("paste-problem");
/** @type {string | null} The text that the message on screen is about. */
let refused = null;

/**
 * Repeats the line at fault, with a mark on the word at the column.
 * @param {number} number the line's, from 1
 * @param {string} line
 * @param {number} column counted in characters, from 1
 */
function excerpt(number, line, column) {
  const characters = [...line];
  const before = characters.slice(Math.max(column - 41, 0), column - 1).join("");
  const rest = characters.slice(column - 1, column + 40).join("");
  const word = rest.match(/^\S*/)?.[0] ?? "";
  const marked = [before, element("mark", {}, word || " "), rest.slice(word.length)];
  return [element("p", {}, words().place(number, column)), element("pre", {}, ...marked)];
}

/**
 * @param {string} text
 * @param {Problem} problem
 */
function explain(text, problem) {
  const { pointer, line, column = 1 } = problem;
  const cause = element("p", {}, plainCause(problem));
  if (pointer) {
    // A line would count within a JSON string, and a position's JSON was written by this page.
    return recognise(text).isPosition ? [cause] : [cause, element("pre", {}, pointer)];
  }
  const quoted = line && text.split("\n")[line - 1];
  return quoted ? [cause, ...excerpt(line, quoted, column)] : [cause];
}

/**
 * @param {string | null} text what is refused, or null to clear the message
 * @param {(Node | string)[]} message
 */
function showRefusal(text, ...message) {
  refused = text;
  paste.ariaInvalid = `${text !== null}`;
  box.replaceChildren(...message);
}

/**
 * @param {string} text
 * @param {string} request
 */
function openRequest(text, request) {
  /** @param {AbortSignal} signal */
  async function task(signal) {
    showRefusal(null);
    try {
      await open(request, signal);
      reveal();
    } catch (error) {
      const problem = badInput(error);
      if (problem && !signal.aborted) showRefusal(text, ...explain(text, problem));
      throw error;
    }
  }
  attempt("board", task, "paste");
}

/** @param {string} fragment */
function openLink(fragment) {
  showRefusal(null);
  location.hash = fragment;
  reveal();
}

/** @param {string} text */
function read(text) {
  const { fragment, request, nextFish } = recognise(text);
  if (request !== undefined) openRequest(text, request);
  else if (fragment) openLink(fragment);
  else if (nextFish !== undefined) showRefusal(text, words().withinRound(nextFish));
  else showRefusal(text, words().oneBoard);
}

keep(paste);
byId("read").onclick = () => read(paste.value);
on(["game"], () => showRefusal(null));
on(["language"], async () => {
  const text = refused;
  if (text === null) return;
  const { request } = recognise(text);
  if (request === undefined) return read(text); // The page itself refused it.
  const problem = await reworded(request);
  if (problem && text === refused) showRefusal(text, ...explain(text, problem));
});
