// The service's refusals, worded for a visitor, who has sent no request and may know no JSON.
import { words } from "./language.js";
import { causeOf } from "../element/service.js";

/** @import { Problem } from "../element/service.js" */

/** With these codes, the service speaks only of fish, cells and moves. */
const ABOUT_THE_GAME = [
  "invalid_fish",
  "invalid_direction",
  "duplicate_fish",
  "illegal_move",
  "game_over",
];

/** @param {Problem} problem */
export const isSharkOnFish = ({ code, params }) => code === "invalid_state" && "fish" in params;

/**
 * The service's sentence, unless that would advise curl, `null` or another route.
 * @param {Problem} problem
 */
export function plainCause(problem) {
  const { reason, field, found, fish } = problem.params;
  if (isSharkOnFish(problem)) return words().sharkOnFish(fish);
  if (reason === "several_boards" || field === "boards") return words().oneBoard;
  if (reason === "numbers" && found !== undefined) return words().wrongCount(found);
  if (reason === "no_board" || reason === "wrapped") return words().noBoard;
  return causeOf(problem);
}

/**
 * A visitor didn't write a link, so a fault in how it is written is no use to them.
 * @param {Problem} problem
 */
export function linkCause(problem) {
  const isAboutTheGame = ABOUT_THE_GAME.includes(problem.code) || isSharkOnFish(problem);
  return `${words().damaged} ${isAboutTheGame ? plainCause(problem) : words().cutOff}`;
}
