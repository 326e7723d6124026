// Draws a frame twice: as moving pieces for the eye, and as a table for screen readers.
// The pieces keep their elements, so the styles animate every change of place and direction.
import { element, styled } from "./dom.js";
import { fishPicture, sharkPicture } from "./drawings.js";

/** @import { Cell, Choice } from "./service.js" */
/** @import { Frame } from "./frames.js" */
/** @import { Words } from "./narration.js" */
/** @import { Replay } from "./replay.js" */

const SIDE = [0, 1, 2, 3];
const WAITING_SHARK = { row: -0.85, col: 0, direction: 7 };
const LEFTWARD = [2, 3, 4];
const SCORES = /** @type {const} */ (["round", "score", "best"]);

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

/** @param {number} fish */
function fishPiece(fish) {
  const number = element("b", {}, `${fish}`);
  return styled(element("div", { className: "piece fish gone" }, fishPicture(), number), { fish });
}

/** @param {string} side */
function ruler(side) {
  const numbers = SIDE.map((index) => element("span", {}, `${index}`));
  return element("div", { className: `ruler ${side}`, ariaHidden: "true" }, ...numbers);
}

export class Board {
  #cells = SIDE.map(() =>
    SIDE.map(() => element("div", { role: "cell" }, element("span", { className: "unseen" }))),
  );
  #table = element("div", { id: "cells", role: "table" });
  #school = this.#cells.flat().map((_, index) => fishPiece(index + 1));
  #shark = element("div", { id: "shark", className: "piece" }, sharkPicture());
  #beam = element("div", { id: "beam", className: "piece", hidden: true });
  #scores = SCORES.map((id) => ({ id, name: element("dt", {}), value: element("dd", { id }) }));
  #drawn = 0;
  #choose;
  node;

  /** @param {(choice: Choice) => void} choose called when a visitor picks a marked fish */
  constructor(choose) {
    this.#choose = choose;
    this.#table.append(...this.#cells.map((row) => element("div", { role: "row" }, ...row)));
    const scores = this.#scores.map(({ name, value }) => element("div", {}, name, value));
    const board = element(
      "div",
      { id: "board" },
      this.#table,
      element("div", { className: "layer clipped" }, this.#beam),
      element("div", { className: "layer", ariaHidden: "true" }, ...this.#school, this.#shark),
      ruler("rows"),
      ruler("columns"),
    );
    const stage = element("div", { id: "stage" }, element("dl", {}, ...scores), board);
    this.node = element("div", { id: "sea" }, stage);
  }

  /** The button on the first marked fish, if there is one. */
  get firstTarget() {
    return this.#table.querySelector("button");
  }

  /**
   * @param {Replay | null} replay
   * @param {number} step
   * @param {Words} words
   */
  draw(replay, step, words) {
    /** @type {Frame} */
    const frame = replay?.frames[step] ?? { board: [], round: 0, score: 0 };
    const values = { round: frame.round, score: frame.score, best: replay?.bestScore ?? "–" };
    for (const { id, name, value } of this.#scores) {
      name.textContent = words[id];
      value.textContent = `${values[id]}`;
    }
    const next = step === this.#drawn + 1;
    // Fish wait for the turn before a swim, and for the shark when a whole round passes at once.
    const wait = next ? Boolean(frame.swim?.blocked_by.length) : step > this.#drawn;
    styled(this.node, { wait: Number(wait) });
    this.#drawn = step;
    this.#drawPieces(frame, next);
    this.#drawCells(frame, words);

    for (const old of this.#table.querySelectorAll("button")) old.remove();
    if (replay?.playable && step === replay.frames.length - 1) this.#drawTargets(replay, words);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} next whether the frame follows the last one drawn
   */
  #drawPieces({ board, shark = WAITING_SHARK, swim }, next) {
    const eaten = new Set(this.#school);
    board.forEach((line, row) =>
      line.forEach((cell, col) => {
        if (!cell) return;
        const [fish, direction] = cell;
        put(this.#school[fish - 1], { row, col, direction }, next);
        eaten.delete(this.#school[fish - 1]);
      }),
    );
    this.#school.forEach((piece, index) => {
      piece.classList.toggle("gone", eaten.has(piece));
      piece.classList.toggle("active", swim?.fish === index + 1);
    });
    put(this.#shark, shark);
    this.#shark.classList.toggle("mirrored", LEFTWARD.includes(shark.direction));
    this.#beam.hidden = shark === WAITING_SHARK;
    put(this.#beam, shark);
  }

  /**
   * @param {Frame} frame
   * @param {Words} words
   */
  #drawCells({ board, shark, swim }, words) {
    this.#table.ariaLabel = words.board;
    this.#cells.forEach((line, row) =>
      line.forEach((cell, col) => {
        /** @param {Cell} [place] */
        const here = (place) => place?.row === row && place.col === col;
        const fish = board[row]?.[col];
        const other = shark && here(shark) ? words.shark(shark.direction) : words.empty;
        cell.children[0].textContent = fish ? words.fish(...fish) : other;
        cell.classList.toggle("from", here(swim?.from));
        cell.classList.toggle("to", here(swim?.to));
      }),
    );
  }

  /**
   * @param {Replay} replay
   * @param {Words} words
   */
  #drawTargets({ choices, hints }, words) {
    for (const choice of choices) {
      const ariaLabel = words.eat(choice, hints);
      const onclick = () => this.#choose(choice);
      const button = element("button", { className: "target", ariaLabel, onclick });
      if (hints) button.append(element("span", {}, `${choice.best_score}`));
      this.#cells[choice.row][choice.col].append(button);
    }
  }
}
