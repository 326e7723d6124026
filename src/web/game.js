// What a visitor does to the game: open a board, change tabs, move the shark, take a move back.
import * as api from "./api.js";
import { attempt } from "./attempt.js";
import { unroll } from "./frames.js";
import { on, state, update } from "./store.js";

/** @import { Game, State } from "./store.js" */

/** @type {Record<string, number>} The frame that each tab last showed of this game. */
let places = {};
on(["at"], () => (places[state.mode] = state.at));

/**
 * Applies changes that call for new frames. Play starts at the latest, other tabs at the first.
 * @param {Partial<State>} changes
 */
export function show(changes) {
  if (changes.game) places = {};
  if (changes.played) delete places.play;
  const { game, mode, played } = { ...state, ...changes };
  const frames = game ? unroll(game.start, mode === "play" ? played : game.best.trace) : [];
  const last = Math.max(frames.length - 1, 0);
  const at = Math.min(changes.at ?? places[mode] ?? (mode === "play" ? last : 0), last);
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
  const { shark, score } = api.parseRequest(text).state;
  return { board, shark, score: score ?? 0 };
}

/**
 * Solves anything that the service reads as a board.
 * @param {string} text
 * @param {AbortSignal} signal
 * @param {string} [source]
 * @returns {Promise<{game: Game, played: api.Round[]}>}
 */
export async function load(text, signal, source = "") {
  await loadSuite(signal); // This request may have cancelled the first one for it.
  const best = await api.solve(text, signal);
  const start = startOf(text, best.board);
  const forced = start.shark ? 0 : 1;
  const opening = best.trace.length ? await api.legalMoves(start, signal) : [];
  return { game: { start, best, forced, opening, source }, played: best.trace.slice(0, forced) };
}

/** @type {(text: string, signal: AbortSignal, source?: string) => Promise<void>} */
export const open = async (text, signal, source) => show(await load(text, signal, source));

/** @type {(input: string, finding?: object | null) => Promise<void>} */
export const showBoard = (input, finding = null) =>
  attempt("board", async (signal) => show({ ...(await load(input, signal)), finding }));

export const clearFinding = () => show({ finding: null });

/** @param {AbortSignal} signal */
export async function loadSuite(signal) {
  if (!state.suite.length) update({ suite: (await api.tests(signal)).tests });
  return state.suite;
}

/** @param {string} mode */
export const setMode = (mode) => show({ mode });

/**
 * What the shark may eat after some rounds.
 * @param {api.Round[]} played
 */
export const choicesAfter = (played) => played.at(-1)?.legal_moves ?? state.game?.opening ?? [];

/**
 * @param {Game} game
 * @param {api.Round[]} played
 * @param {api.Cell} move
 * @param {AbortSignal} signal
 */
export async function withMove(game, played, { row, col }, signal) {
  return [...played, await api.step(played.at(-1)?.state ?? game.start, { row, col }, signal)];
}

/** @param {number} rounds how many to keep, if the forced ones are not more */
export function rewind(rounds) {
  show({ played: state.played.slice(0, Math.max(rounds, state.game?.forced ?? 0)) });
}
