// Gets a game from the service, and makes of any line of play in it what the viewer shows.
import { unroll } from "./frames.js";
import { asRequest, parseRequest } from "./service.js";

/** @import { Ask, Board, Cell, Choice, Finding } from "./service.js" */
/** @import { Position, Round, Solution } from "./service.js" */

/**
 * @typedef {{start: Position, best: Solution}} Game
 *
 * @typedef {object} Replay
 * @property {import("./frames.js").Frame[]} frames
 * @property {number} bestScore
 * @property {Choice[]} choices what the shark may eat after the last frame
 * @property {Finding | null} [finding]
 * @property {boolean} [playable] whether the choices are buttons on the board
 * @property {boolean} [hints] whether those buttons show their best final scores
 */

/**
 * A game under way is only ever written as JSON, and a solution doesn't repeat its shark.
 * @param {string} text
 * @param {Board} board
 * @returns {Position}
 */
function startOf(text, board) {
  if (board.flat().every(Boolean)) return { board };
  const { shark, score } = parseRequest(text).state;
  return { board, shark, score: score ?? 0 };
}

/**
 * Solves anything that the service reads as a board.
 * @param {Ask} ask
 * @param {string} text
 * @returns {Promise<Game>}
 */
export async function solve(ask, text) {
  // A pasted request may turn off the very options that the viewer needs.
  const body = text.replace(/("include_\w+"\s*:\s*)false/g, "$1true ");
  const options = "include_trace=true&include_board=true&include_legal_moves=true";
  const best = await ask(`solve?${options}`, body);
  return { start: startOf(text, best.board), best };
}

/** @type {(game: Game, rounds: Round[]) => Choice[]} What the shark may eat next, best first. */
export const choicesAfter = (game, rounds) => (rounds.at(-1) ?? game.best).legal_moves;

/**
 * Adds the round in which the shark eats at a cell.
 * @param {Ask} ask
 * @param {Game} game
 * @param {Round[]} rounds
 * @param {Cell} cell
 * @returns {Promise<Round[]>}
 */
export async function withMove(ask, game, rounds, { row, col }) {
  const from = asRequest(rounds.at(-1)?.state ?? game.start);
  return [...rounds, await ask("step", { ...from, move: { row, col } })];
}

/**
 * The rounds that eat these fish, up to the first that is out of reach. With none, the best game.
 * @param {Ask} ask
 * @param {Game} game
 * @param {number[]} meals
 */
export async function follow(ask, game, meals) {
  const { trace } = game.best;
  if (!meals.length) return trace;
  const parting = meals.findIndex((fish, index) => fish !== trace[index]?.eaten.fish);
  let rounds = trace.slice(0, parting < 0 ? meals.length : parting);
  for (const meal of meals.slice(rounds.length)) {
    const choice = choicesAfter(game, rounds).find(({ fish }) => fish === meal);
    if (!choice) break;
    rounds = await withMove(ask, game, rounds, choice);
  }
  return rounds;
}

/** @type {(game: Game, rounds: Round[]) => Replay} */
export const replayOf = (game, rounds) => ({
  frames: unroll(game.start, rounds),
  bestScore: game.best.max_score,
  choices: choicesAfter(game, rounds),
});

/**
 * The frame that a finding is about: the wrong swim, or else the right position, or else the end.
 * @param {Replay} replay
 */
export function stepOfFinding({ frames, finding }) {
  if (!finding?.meals.length) return 0;
  const swim = frames.findLastIndex((frame) => frame.swim?.fish === finding.fish);
  if (swim >= 0) return swim;
  const right = JSON.stringify((finding.expected ?? finding.before)?.board);
  const position = frames.findLastIndex(({ board }) => JSON.stringify(board) === right);
  return position >= 0 ? position : frames.length - 1;
}
