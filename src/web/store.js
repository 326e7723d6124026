// Everything that the page shows. Modules change it with `update` and draw it with `on`.

/** @import { Case, Choice, Position, Report, Round, Solution, Test } from "./api.js" */
/** @import { Frame } from "./frames.js" */

/**
 * @typedef {object} Game
 * @property {Position} start
 * @property {Solution} best
 * @property {number} forced how many rounds are no choice of the visitor's: a fresh board's first
 * @property {Choice[]} opening the first choices, in a game under way
 * @property {string} source "grid" or "link", if that is where it came from
 */

/**
 * @typedef {object} State
 * @property {"en" | "ko"} language
 * @property {string} mode the open tab
 * @property {Test[]} suite
 * @property {Game | null} game
 * @property {Round[]} played the visitor's own rounds
 * @property {Frame[]} frames of the best game or, in the play tab, of the visitor's
 * @property {number} at the frame on screen
 * @property {boolean} running whether frames advance by themselves
 * @property {Case[]} cases the outputs that were judged
 * @property {Report | null} report
 * @property {{route: string, body: object} | null} judgeRequest what the judge tab shares as curl
 * @property {object | null} finding what the judge tab shows of this game
 * @property {boolean} slow whether a reply is overdue
 * @property {{error: unknown, source: string, control: Element | null, retry: () => void} | null}
 *   failure `control` had the focus when the work began
 */

/** @type {State} */
export const state = {
  language: "en",
  mode: "watch",
  suite: [],
  game: null,
  played: [],
  frames: [],
  at: 0,
  running: false,
  cases: [],
  report: null,
  judgeRequest: null,
  finding: null,
  slow: false,
  failure: null,
};

/** @type {{keys: (keyof State)[], draw: () => void}[]} */
const views = [];

/**
 * Calls `draw` after each update that sets one of the keys.
 * @param {(keyof State)[]} keys
 * @param {() => void} draw
 */
export function on(keys, draw) {
  views.push({ keys, draw });
}

/** @param {Partial<State>} changes */
export function update(changes) {
  Object.assign(state, changes);
  for (const { keys, draw } of views) {
    if (keys.some((key) => key in changes)) draw();
  }
}
