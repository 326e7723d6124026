// The edit tab: a board pasted as text, or changed cell by cell. The service checks both.
import { asRequest, parseRequest } from "./api.js";
import { attempt } from "./attempt.js";
import { cells } from "./board.js";
import { byId, element } from "./dom.js";
import { fromText } from "./frames.js";
import { open } from "./game.js";
import { keep } from "./keep.js";
import { words } from "./language.js";
import { problemWith } from "./notice.js";
import { on, state } from "./store.js";
import { reveal } from "./viewer.js";

// The variation selector keeps phones from drawing the diagonal arrows as emoji.
const ARROWS = [..."↑↖←↙↓↘→↗"].map((arrow) => `${arrow}\uFE0E`);

const paste = byId("paste", HTMLTextAreaElement);
keep(paste);
const grid = byId("grid");
const fields = cells.map((row) =>
  row.map(() => {
    const options = ARROWS.map((arrow, index) => new Option(`${index + 1}${arrow}`));
    const fish = element("input", { type: "number", min: "1", max: "16" });
    const direction = element("select", {}, ...options);
    grid.append(element("div", {}, fish, direction));
    return { fish, direction };
  }),
);

grid.onchange = () => {
  const start = state.game?.start;
  /** @type {import("./api.js").Board} */
  const board = fields.map((row) =>
    row.map(({ fish, direction }) =>
      fish.value ? [Number(fish.value), direction.selectedIndex + 1] : null,
    ),
  );
  const text = JSON.stringify(asRequest({ ...start, board }));
  attempt("board", (signal) => open(text, signal, "grid"), "grid");
};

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

byId("read").onclick = () =>
  attempt("board", (signal) => open(solvable(paste.value), signal).then(reveal), "paste");

/** @param {(field: (typeof fields)[0][0], row: number, col: number) => void} visit */
function eachField(visit) {
  fields.forEach((line, row) => line.forEach((field, col) => visit(field, row, col)));
}

on(["game"], () => {
  // The reply to an edit must not undo what is being typed in the next cell.
  if (state.game?.source === "grid") return;
  eachField(({ fish, direction }, row, col) => {
    const cell = state.game?.start.board[row][col];
    fish.value = `${cell?.[0] ?? ""}`;
    direction.selectedIndex = (cell?.[1] ?? 1) - 1;
  });
});

on(["failure", "language"], () => {
  const problem = problemWith("grid");
  // The marked cell shows the place better than a JSON pointer would.
  const cause = problem ? words().problem({ ...problem, pointer: "" }) : "";
  byId("grid-problem").textContent = problem?.params.reason === "empty_cell" ? words().gap : cause;
  eachField(({ fish, direction }, row, col) => {
    fish.ariaLabel = words().fishField(row, col);
    direction.ariaLabel = words().directionField(row, col);
    fish.ariaInvalid = `${Boolean(problem?.pointer?.includes(`/board/${row}/${col}`))}`;
  });
});

/**
 * Repeats the line at fault, with a mark on the word at the column.
 * @param {string} line
 * @param {number} column counted in characters, from 1
 */
function excerpt(line, column) {
  const characters = [...line];
  const before = characters.slice(Math.max(column - 41, 0), column - 1).join("");
  const rest = characters.slice(column - 1, column + 40).join("");
  const word = rest.match(/^\S*/)?.[0] ?? "";
  return element("pre", {}, before, element("mark", {}, word || " "), rest.slice(word.length));
}

on(["failure", "language"], () => {
  const problem = problemWith("paste");
  const box = byId("paste-problem");
  paste.ariaInvalid = `${Boolean(problem)}`;
  box.replaceChildren(problem ? words().problem(problem) : "");
  // With a pointer, the line counts within a JSON string and not within what was pasted.
  if (!problem?.line || problem.pointer) return;
  const line = paste.value.split("\n")[problem.line - 1];
  if (line) box.append(excerpt(line, problem.column ?? 1));
});
