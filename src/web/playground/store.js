// Everything that the page shows. Modules change it with `update` and draw it with `on`.

/** @import { Game, Replay } from "../element/replay.js" */
/** @import { Finding, Round, Test } from "../element/service.js" */

/**
 * @typedef {object} State
 * @property {"en" | "ko"} language
 * @property {string} mode the open tab
 * @property {Test[]} suite
 * @property {Game | null} game
 * @property {string} source "grid" or "link", if that is where the game came from
 * @property {boolean} hasUnappliedCells whether the edit tab's cells failed to become the game
 * @property {Round[]} played the visitor's own rounds
 * @property {boolean} hints whether the visitor's choices show their best final scores
 * @property {{finding: Finding, rounds: Round[]} | null} diagnosis what the judge tab shows
 * @property {Round[]} rounds those of the open tab
 * @property {Replay | null} replay what the viewer shows of them
 * @property {number} at the frame on screen
 * @property {{route: string, body: object} | null} judgeRequest what the judge tab shares as curl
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
  source: "",
  hasUnappliedCells: false,
  played: [],
  hints: false,
  diagnosis: null,
  rounds: [],
  replay: null,
  at: 0,
  judgeRequest: null,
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
