// Draws a frame twice: as moving pieces for the eye, and as a table for screen readers.
// The pieces keep their elements, so board.css animates every change of place and direction.
import { byId, element, styled } from "./dom.js";
import { words } from "./language.js";
import { on, state } from "./store.js";

/** @import { Cell } from "./api.js" */
/** @import { Frame } from "./frames.js" */

const SIDE = [0, 1, 2, 3];
const WAITING_SHARK = { row: -0.85, col: 0, direction: 7 };

/** The table's cells, by row and column. The play tab puts its buttons in them. */
export const cells = SIDE.map(() =>
  SIDE.map(() => element("div", { role: "cell" }, element("span", { className: "unseen" }))),
);
byId("cells").append(...cells.map((row) => element("div", { role: "row" }, ...row)));

const shark = byId("shark");
const school = cells.flat().map((_, index) => {
  const drawing = byId("fish", HTMLTemplateElement).content.cloneNode(true);
  const piece = element("div", { className: "piece fish gone" }, drawing);
  piece.append(element("b", {}, `${index + 1}`));
  return styled(piece, { fish: index + 1 });
});
shark.before(...school);

/**
 * `--heading` is a direction that never wraps, so that no piece spins the long way round.
 * @param {HTMLElement} piece
 * @param {Cell & {direction: number}} place
 * @param {boolean} [counterClockwise] whether to turn that way even if the other is shorter
 */
function put(piece, { row, col, direction }, counterClockwise = false) {
  const heading = Number(piece.style.getPropertyValue("--heading") || direction);
  const turns = (direction - heading) & 7;
  const change = counterClockwise || turns <= 4 ? turns : turns - 8;
  styled(piece, { row, col, heading: heading + change });
}

/**
 * @param {Frame} frame
 * @param {boolean} next whether the frame follows the last one drawn
 */
function drawPieces({ board, shark: place = WAITING_SHARK, swim }, next) {
  const eaten = new Set(school);
  board.forEach((line, row) =>
    line.forEach((cell, col) => {
      if (!cell) return;
      const [fish, direction] = cell;
      put(school[fish - 1], { row, col, direction }, next);
      eaten.delete(school[fish - 1]);
    }),
  );
  school.forEach((piece, index) => {
    piece.classList.toggle("gone", eaten.has(piece));
    piece.classList.toggle("active", swim?.fish === index + 1);
  });
  put(shark, place);
  shark.classList.toggle("mirrored", [2, 3, 4].includes(place.direction));
  byId("beam").hidden = place === WAITING_SHARK;
  put(byId("beam"), place);
}

/** @param {Frame} frame */
function drawCells({ board, shark, swim }) {
  cells.forEach((line, row) =>
    line.forEach((cell, col) => {
      /** @param {Cell} [place] */
      const here = (place) => place?.row === row && place.col === col;
      const fish = board[row][col];
      const other = shark && here(shark) ? words().shark(shark.direction) : words().empty;
      cell.children[0].textContent = fish ? words().fish(...fish) : other;
      cell.className = here(swim?.to) ? "to" : here(swim?.from) ? "from" : "";
    }),
  );
}

let drawn = 0;
on(["at", "language"], () => {
  const frame = state.frames[state.at];
  if (!frame) return;
  const next = state.at === drawn + 1;
  // Fish wait for the turn before their swim, and for the shark when a whole round passes at once.
  const wait = next ? Boolean(frame.swim?.blocked_by.length) : state.at > drawn;
  styled(byId("sea"), { wait: Number(wait) });
  drawPieces(frame, next);
  drawCells(frame);
  drawn = state.at;
});
