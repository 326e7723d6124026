// Unrolls the service's rounds into pictures: the start, one after each meal and each swim,
// and a last one for the shark's choice or the end. Fish move only as the replies say.

/** @import { Meal, Position, Round, Swim } from "./service.js" */

/**
 * `round` counts from 1, and is 0 at the start. `meal` or `swim` is what has just happened.
 * @typedef {Position & {score: number, round: number, meal?: Meal, swim?: Swim}} Frame
 */

/**
 * @param {Position} start
 * @param {Round[]} rounds
 */
export function unroll(start, rounds) {
  /** @type {Frame[]} */
  const frames = [{ score: 0, ...start, round: 0 }];
  const board = structuredClone(start.board);
  for (const [index, { eaten, fish_moves }] of rounds.entries()) {
    const shared = { shark: eaten, score: eaten.score, round: index + 1 };
    board[eaten.row][eaten.col] = null;
    frames.push({ ...shared, board: structuredClone(board), meal: eaten });
    for (const swim of fish_moves) {
      board[swim.from.row][swim.from.col] = board[swim.to.row][swim.to.col];
      board[swim.to.row][swim.to.col] = [swim.fish, swim.direction];
      frames.push({ ...shared, board: structuredClone(board), swim });
    }
  }
  const closing = { ...frames[frames.length - 1], meal: undefined, swim: undefined };
  return rounds.length ? [...frames, closing] : frames;
}

/**
 * The index of a round's last frame.
 * @param {Frame[]} frames
 * @param {number} round
 */
export function endOfRound(frames, round) {
  return Math.max(frames.findLastIndex((frame) => frame.round <= round), 0);
}

/**
 * The judge's input format, with `0 0` where there is no fish, as in `teenshark trace --plain`.
 * @param {Position & Partial<Frame>} position
 */
export function asText({ board, shark, score, meal, swim }) {
  const lines = board.map((cells) => cells.flatMap((cell) => cell ?? [0, 0]).join(" "));
  if (shark) {
    lines.push(`shark at (${shark.row}, ${shark.col}) facing ${shark.direction}, score ${score}`);
  }
  // Without this line, the middle of a round would read as the shark's turn.
  if (meal || swim) {
    const fish = board.flat().flatMap((cell) => (cell ? [cell[0]] : []));
    const waiting = fish.filter((number) => number > (swim?.fish ?? 0));
    if (waiting.length) lines.push(`fish ${Math.min(...waiting)} swims next`);
  }
  return `${lines.join("\n")}\n`;
}
