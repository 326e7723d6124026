// What a visitor does to the game: open a board, change tabs, move the shark, take a move back.
import * as api from "./api.js";
import { attempt, cancel } from "./attempt.js";
import { unroll } from "./frames.js";
import { state, update } from "./store.js";

/** @import { State } from "./store.js" */

/**
 * Applies changes that call for new frames. Play shows the latest one, the other tabs the first.
 * @param {Partial<State>} changes
 */
function show(changes) {
  const { game, mode, played } = { ...state, ...changes };
  const frames = game ? unroll(game.start, mode === "play" ? played : game.best.trace) : [];
  const last = Math.max(frames.length - 1, 0);
  const at = Math.min(changes.at ?? (mode === "play" ? last : 0), last);
  update({ ...changes, frames, at, running: false });
}

/**
 * A game under way is only ever written as JSON, and a solution doesn't repeat its shark.
 * @param {string} text
 * @param {api.Board} board
 * @returns {api.Position}
 */
function startOf(text, board) {
  if (board.flat().every(Boolean)) return { board };
  const { shark, score } = JSON.parse(text.trim()).state;
  return { board, shark, score: score ?? 0 };
}

/**
 * Opens anything that the service reads as a board.
 * @param {string} text
 * @param {AbortSignal} signal
 * @param {{moves?: api.Cell[], at?: number}} [place] the shark's moves after its first, and a frame
 */
export async function open(text, signal, { moves = [], at } = {}) {
  await loadSuite(signal); // This request may have cancelled the first one for it.
  const best = await api.solve(text, signal);
  const played = best.trace.slice(0, 1);
  for (const move of played.length ? moves : []) {
    played.push(await api.step(played[played.length - 1].state, move, signal));
  }
  show({ game: { start: startOf(text, best.board), best }, played, at });
}

/** @param {AbortSignal} signal */
export async function loadSuite(signal) {
  if (!state.suite.length) update({ suite: (await api.tests(signal)).tests });
  return state.suite;
}

/** @param {string} mode */
export const setMode = (mode) => show({ mode });

/** @param {api.Cell} move */
export function eat({ row, col }) {
  const { played } = state;
  return attempt(async (signal) => {
    const round = await api.step(played[played.length - 1].state, { row, col }, signal);
    show({ played: [...played, round] });
  });
}

/** @param {number} rounds how many to keep; the first is no choice of the visitor's, and stays */
export function rewind(rounds) {
  cancel();
  show({ played: state.played.slice(0, Math.max(rounds, 1)) });
}
