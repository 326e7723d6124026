// The edit tab's cells. While they differ from the board in the viewer, a message says why.
import { attempt } from "./attempt.js";
import { byId, element } from "../element/dom.js";
import { asText } from "../element/frames.js";
import { open, reworded } from "./game.js";
import { store, stored } from "./keep.js";
import { words } from "./language.js";
import { isSharkOnFish, plainCause } from "./problems.js";
import { asRequest, badInput } from "../element/service.js";
import { on, state, update } from "./store.js";

/** @import { Board, Position, Problem } from "../element/service.js" */

const SIDE = [0, 1, 2, 3];
// The variation selector keeps phones from drawing the diagonal arrows as emoji.
const ARROWS = [..."↑↖←↙↓↘→↗"].map((arrow) => `${arrow}\uFE0E`);

const grid = byId("grid");
const box = byId("grid-problem");
const fields = SIDE.flatMap((row) =>
  SIDE.map((col) => {
    const options = ARROWS.map((arrow, index) => new Option(`${index + 1}${arrow}`));
    const fish = element("input", { type: "number", min: "1", max: "16" });
    const direction = element("select", {}, ...options);
    grid.append(element("div", {}, fish, direction));
    return { row, col, fish, direction };
  }),
);

/** @type {AbortSignal | null} That of the latest edit's request. */
let latest = null;
/** @type {{text: string, problem: Problem | null} | null} The edit that the message is about. */
let unapplied = null;
let isFirstGame = true;

/** @returns {Board} */
function typedBoard() {
  /** @type {Board} */
  const board = SIDE.map(() => []);
  for (const { row, col, fish, direction } of fields) {
    board[row][col] = fish.value ? [fish.valueAsNumber, direction.selectedIndex + 1] : null;
  }
  return board;
}

const typedRequest = () => JSON.stringify(asRequest({ ...state.game?.start, board: typedBoard() }));

/** @param {Board} board */
function fill(board) {
  for (const { row, col, fish, direction } of fields) {
    const cell = board[row][col];
    fish.value = `${cell?.[0] ?? ""}`;
    direction.selectedIndex = (cell?.[1] ?? 1) - 1;
  }
}

/**
 * @param {Problem} problem
 * @param {(typeof fields)[number]} field
 */
function isAtFault(problem, { row, col, fish }) {
  const shark = state.game?.start.shark;
  if (isSharkOnFish(problem)) return row === shark?.row && col === shark.col;
  if (problem.code === "duplicate_fish") return fish.valueAsNumber === problem.params.fish;
  return Boolean(problem.pointer?.includes(`/board/${row}/${col}`));
}

/** @param {Problem | null} problem */
function mark(problem) {
  for (const field of fields) {
    field.fish.ariaInvalid = `${problem !== null && isAtFault(problem, field)}`;
  }
}

/**
 * @param {string} text the request for the cells
 * @param {Problem | null} problem null if the service gave no opinion of them
 */
function showProblem(text, problem) {
  unapplied = { text, problem };
  update({ hasUnappliedCells: true });
  mark(problem);
  box.replaceChildren(element("p", {}, words().notApplied));
  if (!problem) return box.append(element("button", { onclick: apply }, words().apply));
  // The service would recommend sending a `state`.
  const cause = problem.params.reason === "empty_cell" ? words().gap : plainCause(problem);
  box.prepend(element("p", {}, cause));
}

function apply() {
  const text = typedRequest();
  /** @param {AbortSignal} signal */
  async function task(signal) {
    latest = signal;
    try {
      await open(text, signal, "grid");
    } catch (error) {
      if (signal === latest) showProblem(text, badInput(error));
      throw error;
    }
  }
  attempt("board", task, "grid");
}

/**
 * Says that the cells aren't applied, and asks the service why.
 * @param {string} text the request for the cells
 * @param {Problem | null} earlier what to show meanwhile
 */
async function askWhy(text, earlier) {
  showProblem(text, earlier);
  const problem = await reworded(text);
  if (problem && text === unapplied?.text) showProblem(text, problem);
}

/** The address has only the board in the viewer, so the cells are kept beside it. */
function keepCells() {
  if (!state.game) return;
  store("grid", JSON.stringify({ over: asText(state.game.start), board: typedBoard() }));
}

/**
 * Brings back what was typed over this position before a reload.
 * @param {Position} start
 */
function restoreCells(start) {
  const kept = JSON.parse(stored("grid") ?? "{}");
  const isOverThisBoard = kept.over === asText(start);
  if (!isOverThisBoard || JSON.stringify(kept.board) === JSON.stringify(start.board)) return;
  fill(kept.board);
  askWhy(typedRequest(), null);
}

grid.oninput = keepCells;
grid.onchange = apply;

on(["game"], () => {
  if (!state.game) return;
  unapplied = null;
  update({ hasUnappliedCells: false });
  mark(null);
  if (box.contains(document.activeElement)) fields[0].fish.focus();
  box.replaceChildren();
  // The reply to an edit must not undo what is being typed in the next cell.
  if (state.source !== "grid") fill(state.game.start.board);
  if (isFirstGame) restoreCells(state.game.start);
  isFirstGame = false;
  keepCells();
});

on(["language"], () => {
  for (const { row, col, fish, direction } of fields) {
    fish.ariaLabel = words().fishField(row, col);
    direction.ariaLabel = words().directionField(row, col);
  }
});

on(["language"], () => {
  if (unapplied) askWhy(unapplied.text, unapplied.problem);
});
