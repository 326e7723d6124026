// What a visitor does to the game: open a board, change tabs, take a move back.
import { asker, call } from "./api.js";
import { attempt } from "./attempt.js";
import { asText } from "../element/frames.js";
import { follow, replayOf, solve, stepOfFinding } from "../element/replay.js";
import { badInput, GIVE_UP_MS } from "../element/service.js";
import { on, state, update } from "./store.js";

/** @import { Game } from "../element/replay.js" */
/** @import { Finding } from "../element/service.js" */
/** @import { State } from "./store.js" */

/** @type {Record<string, number>} The frame that each tab last showed of this game. */
let places = {};
on(["at"], () => (places[state.mode] = state.at));

/**
 * How many rounds are no choice of the visitor's: a fresh board's first.
 * @param {Game} game
 */
export const forcedRounds = (game) => (game.start.shark ? 0 : 1);

/**
 * Applies changes that call for a new replay. Play starts at its last frame, a finding at its
 * step, and anything else at the first frame.
 * @param {Partial<State>} changes
 */
export function show(changes) {
  if (changes.game) places = {};
  if (changes.played) delete places.play;
  if ("diagnosis" in changes) delete places.judge;
  const { game, mode, played, hints, diagnosis } = { ...state, ...changes };
  if (!game) return update(changes);
  const playable = mode === "play";
  const diagnosed = mode === "judge" ? diagnosis : null;
  const watched = diagnosed?.rounds ?? game.best.trace;
  const rounds = playable ? played : watched;
  const replay = { ...replayOf(game, rounds), finding: diagnosed?.finding, playable, hints };
  const last = replay.frames.length - 1;
  const opening = playable ? last : stepOfFinding(replay);
  const at = changes.at ?? places[mode] ?? opening;
  update({ ...changes, rounds, replay, at: Math.min(at, last) });
}

/**
 * Solves anything that the service reads as a board, and gives the changes that would show it.
 * @param {string} text
 * @param {AbortSignal} signal
 * @param {string} [source]
 */
export async function load(text, signal, source = "") {
  await loadSuite(signal); // This request may have cancelled the first one for it.
  const game = await solve(asker(signal), text);
  const isOpenAlready = state.game !== null && asText(state.game.start) === asText(game.start);
  const keepsMoves = isOpenAlready && source !== "link"; // A link has moves of its own.
  const played = keepsMoves ? state.played : game.best.trace.slice(0, forcedRounds(game));
  return { game, source, played, diagnosis: null };
}

/** @type {(text: string, signal: AbortSignal, source?: string) => Promise<void>} */
export const open = async (text, signal, source) => show(await load(text, signal, source));

/**
 * Why the service refuses a board, asked again in the page's language. It is null if no answer
 * comes, or the language has changed meanwhile. This opens nothing, so it takes no lane.
 * @param {string} text
 */
export async function reworded(text) {
  const { language } = state;
  const asking = solve(asker(AbortSignal.timeout(GIVE_UP_MS)), text);
  const problem = await asking.then(() => null, badInput);
  return language === state.language ? problem : null;
}

/**
 * Opens a board, with a finding for the judge tab to show.
 * @param {string} input
 * @param {Finding | null} [finding]
 */
export function showBoard(input, finding = null) {
  return attempt("board", async (signal) => {
    const loaded = await load(input, signal);
    const rounds = await follow(asker(signal), loaded.game, finding?.meals ?? []);
    show({ ...loaded, diagnosis: finding && { finding, rounds } });
  });
}

export function clearFinding() {
  if (state.diagnosis) show({ diagnosis: null });
}

let suiteLanguage = "";

/** @param {AbortSignal} signal */
export async function loadSuite(signal) {
  while (suiteLanguage !== state.language) {
    const { language } = state;
    const { tests } = await call("tests", signal);
    suiteLanguage = language;
    update({ suite: tests });
  }
  return state.suite;
}

on(["language"], () => {
  if (!suiteLanguage) return;
  // If this fails, the boards keep their descriptions until the next one is opened.
  loadSuite(AbortSignal.timeout(GIVE_UP_MS)).catch(() => {});
});

/** @param {string} mode */
export const setMode = (mode) => show({ mode });

/** @param {number} rounds how many to keep, if the forced ones are not more */
export function rewind(rounds) {
  const { game, played } = state;
  if (game) show({ played: played.slice(0, Math.max(rounds, forcedRounds(game))) });
}
