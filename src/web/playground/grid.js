// The edit tab's cells. While they differ from the board in the viewer, a message says why.
import { attempt } from "./attempt.js";
import { byId, element } from "../element/dom.js";
import { open, reworded } from "./game.js";
import { words } from "./language.js";
import { asRequest, badInput, causeOf } from "../element/service.js";
import { on, state } from "./store.js";

/** @import { Board, Problem } from "../element/service.js" */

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

/** @param {Problem | null} problem */
function mark(problem) {
  const doubled = problem?.code === "duplicate_fish" ? problem.params.fish : null;
  for (const { row, col, fish } of fields) {
    const isNamed = problem?.pointer?.includes(`/board/${row}/${col}`);
    fish.ariaInvalid = `${isNamed || fish.valueAsNumber === doubled}`;
  }
}

/**
 * @param {string} text the request for the cells
 * @param {Problem | null} problem null if the service gave no opinion of them
 */
function showProblem(text, problem) {
  unapplied = { text, problem };
  mark(problem);
  box.replaceChildren(element("p", {}, words().notApplied));
  if (!problem) return box.append(element("button", { onclick: apply }, words().apply));
  // The service would recommend sending a `state`.
  const cause = problem.params.reason === "empty_cell" ? words().gap : causeOf(problem);
  box.prepend(element("p", {}, cause));
}

function apply() {
  /** @type {Board} */
  const board = SIDE.map(() => []);
  for (const { row, col, fish, direction } of fields) {
    board[row][col] = fish.value ? [fish.valueAsNumber, direction.selectedIndex + 1] : null;
  }
  const text = JSON.stringify(asRequest({ ...state.game?.start, board }));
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

grid.onchange = apply;

on(["game"], () => {
  unapplied = null;
  mark(null);
  if (box.contains(document.activeElement)) fields[0].fish.focus();
  box.replaceChildren();
  // The reply to an edit must not undo what is being typed in the next cell.
  if (state.source === "grid") return;
  for (const { row, col, fish, direction } of fields) {
    const cell = state.game?.start.board[row][col];
    fish.value = `${cell?.[0] ?? ""}`;
    direction.selectedIndex = (cell?.[1] ?? 1) - 1;
  }
});

on(["language"], () => {
  for (const { row, col, fish, direction } of fields) {
    fish.ariaLabel = words().fishField(row, col);
    direction.ariaLabel = words().directionField(row, col);
  }
});

on(["language"], async () => {
  if (!unapplied) return;
  const { text, problem: earlier } = unapplied;
  showProblem(text, earlier);
  const problem = earlier && (await reworded(text));
  if (problem && text === unapplied?.text) showProblem(text, problem);
});
