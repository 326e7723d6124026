// The edit tab's box: a board pasted as text, and what the service finds wrong with it.
import { attempt } from "./attempt.js";
import { byId, element } from "../element/dom.js";
import { fromText } from "../element/frames.js";
import { open, reworded } from "./game.js";
import { keep } from "./keep.js";
import { words } from "./language.js";
import { asRequest, badInput, causeOf, parseRequest } from "../element/service.js";
import { on } from "./store.js";
import { reveal } from "./viewer.js";

/** @import { Problem } from "../element/service.js" */

const paste = byId("paste", HTMLTextAreaElement);
const box = byId("paste-problem");
/** @type {string | null} The text that the problem on screen is about. */
let refused = null;

/**
 * Turns what this page copies, a position or a request for another route, into one for /solve.
 * Anything else is sent as it stands, so that the place of an error is true.
 * @param {string} text
 */
function solvable(text) {
  const position = fromText(text);
  if (position) return JSON.stringify(asRequest(position));
  const body = text.trim().match(/^curl '.*?' -d '(.*)'$/)?.[1].replaceAll("'\\''", "'") ?? text;
  try {
    const { move, output, crashed, ...rest } = parseRequest(body);
    return (move ?? output ?? crashed) === undefined ? body : JSON.stringify(rest);
  } catch {
    return body;
  }
}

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
  const { params, pointer, line, column = 1 } = problem;
  // The service would recommend its route for batches.
  if (params.reason === "several_boards" || params.field === "boards") return [words().oneBoard];
  const cause = element("p", {}, causeOf(problem));
  // With a pointer, the line counts within a JSON string and not within what was pasted.
  if (pointer) return [cause, element("pre", {}, pointer)];
  const quoted = line && text.split("\n")[line - 1];
  return quoted ? [cause, ...excerpt(line, quoted, column)] : [cause];
}

/**
 * @param {string} text
 * @param {Problem | null} problem
 */
function showProblem(text, problem) {
  refused = problem && text;
  paste.ariaInvalid = `${Boolean(problem)}`;
  box.replaceChildren(...(problem ? explain(text, problem) : []));
}

/** @param {string} text */
function read(text) {
  /** @param {AbortSignal} signal */
  async function task(signal) {
    showProblem(text, null);
    try {
      await open(solvable(text), signal);
      reveal();
    } catch (error) {
      if (!signal.aborted) showProblem(text, badInput(error));
      throw error;
    }
  }
  attempt("board", task, "paste");
}

keep(paste);
byId("read").onclick = () => read(paste.value);
on(["game"], () => showProblem("", null));
on(["language"], async () => {
  const text = refused;
  if (text === null) return;
  const problem = await reworded(solvable(text));
  if (problem && text === refused) showProblem(text, problem);
});
