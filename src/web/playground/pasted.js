// Recognises what this page copies, when it is pasted back: a link, a position or a request.
// Anything else goes to the service as it stands, so that the place of an error is true.
import { asRequest, parseRequest } from "../element/service.js";

/** @import { Position } from "../element/service.js" */

/**
 * With no `fragment`, `request` or `nextFish`, the text has several positions.
 * @typedef {object} Pasted
 * @property {string} [fragment] that of a link to a game
 * @property {string} [request] a body for /solve
 * @property {boolean} [isPosition] whether that body was made from a position
 * @property {number} [nextFish] the fish that was due to swim, in a position from within a round
 */

const LINK = /\/[^\s#]*(#(?:\w+=[\w%,+]*&)*board=[\w%,&=+]+)/;
const CURL = /^curl '.*?' -d '(.*)'$/;
// The lines that `asText` writes of a game under way, wherever they are in a text.
const QUOTE_MARKS = /^[ \t>#/]+/gm; // as a reply or a comment puts before each of them
const CELLS = /(?:^|\s)(?:\d+\s+){32}/;
const SHARK = /shark at \(\d+, \d+\) facing \d+, score \d+/;
const POSITION = new RegExp(CELLS.source + SHARK.source, "g");
const WITHIN_ROUND = /score \d+\s+fish (\d+) swims next/;

/**
 * The service checks the numbers.
 * @param {string} text a match of POSITION
 * @returns {Position}
 */
function positionOf(text) {
  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  /** @type {(at: number) => [number, number] | null} */
  const cell = (at) => {
    const [fish, direction] = numbers.slice(at);
    const isEmpty = fish === 0 && direction === 0;
    return isEmpty ? null : [fish, direction];
  };
  const board = [0, 8, 16, 24].map((line) => [0, 2, 4, 6].map((at) => cell(line + at)));
  const [row, col, direction, score] = numbers.slice(32);
  return { board, shark: { row, col, direction }, score };
}

/**
 * Takes the body out of a curl command, and drops the fields that only /step and /check read.
 * @param {string} text
 */
function forSolve(text) {
  const quoted = text.trim().match(CURL)?.[1];
  const body = quoted?.replaceAll("'\\''", "'") ?? text;
  try {
    const { move, output, crashed, ...rest } = parseRequest(body);
    const isForOtherRoute = [move, output, crashed].some((field) => field !== undefined);
    return isForOtherRoute ? JSON.stringify(rest) : body;
  } catch {
    return body;
  }
}

/**
 * @param {string} text
 * @returns {Pasted}
 */
export function recognise(text) {
  const link = text.match(LINK);
  if (link) return { fragment: link[1] };
  const unquoted = text.replace(QUOTE_MARKS, "");
  const positions = unquoted.match(POSITION);
  if (!positions) return { request: forSolve(text) };
  if (positions.length > 1) return {};
  const withinRound = unquoted.match(WITHIN_ROUND);
  if (withinRound) return { nextFish: Number(withinRound[1]) };
  return { request: JSON.stringify(asRequest(positionOf(positions[0]))), isPosition: true };
}
