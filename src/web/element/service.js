// Requests to the service that served this file, whatever the page's origin or the path's prefix.

/**
 * The parts of openapi.yaml that the element and the playground read.
 * @typedef {{row: number, col: number}} Cell
 * @typedef {([fish: number, direction: number] | null)[][]} Board
 * @typedef {{board: Board, shark?: Cell & {direction: number}, score?: number}} Position
 * @typedef {Cell & {fish: number, direction: number, score: number}} Meal
 * @typedef {Cell & {fish: number, best_score: number}} Choice
 * @typedef {{fish: number, from: Cell, to: Cell, direction: number,
 *   blocked_by: ("edge" | "shark")[], swapped_with: number | null}} Swim
 * @typedef {{state: Position, eaten: Meal, fish_moves: Swim[], legal_moves: Choice[]}} Round
 * @typedef {{max_score: number, board: Board, trace: Round[], legal_moves: Choice[]}} Solution
 * @typedef {{name: string, board: Board, input: string, answer: number, covers: string}} Test
 * @typedef {{code: string, meals: number[], fish: number | null, explanation: string,
 *   log_line: number | null, source_line: number | null, before: Position | null,
 *   expected: Position | null, got: Printed | null}} Finding
 * @typedef {([fish: number, direction: number | null] | null)[][]} Printed
 * @typedef {{status: number, code: string, detail: string, params: Record<string, any>,
 *   pointer?: string, line?: number, column?: number}} Problem
 */

/** How long a reply is worth waiting for. */
export const GIVE_UP_MS = 20_000;

/** The service understood a request, and said what is wrong with it. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/**
 * The problem, if an error blames what was sent. After any other, the same request may yet succeed.
 * @param {unknown} error
 */
export function badInput(error) {
  const problem = error instanceof Refusal ? error.problem : null;
  return problem && problem.status < 500 && problem.status !== 429 ? problem : null;
}

/** @typedef {(route: string, body?: string | object) => Promise<any>} Ask */

/**
 * Makes a function that sends requests, and gives their replies in one language.
 * @param {string} language
 * @param {AbortSignal} signal
 * @returns {Ask}
 */
export const connect = (language, signal) => async (route, request) => {
  const url = new URL(`../${route}`, import.meta.url);
  url.searchParams.set("lang", language);
  const body = typeof request === "object" ? JSON.stringify(request) : request;
  const response = await fetch(url, { method: body === undefined ? "GET" : "POST", body, signal });
  const reply = await response.json();
  signal.throwIfAborted();
  if (response.ok) return reply;
  throw reply.code ? new Refusal(reply) : new Error(`status ${response.status}`);
};

/**
 * A problem's `detail` as a sentence that can stand alone.
 * @param {Problem} problem
 */
export const causeOf = ({ detail }) => detail.charAt(0).toUpperCase() + detail.slice(1);

/**
 * A fresh board is sent as `board`, and a game under way as `state`.
 * @param {Position} position
 */
export const asRequest = (position) => (position.shark ? { state: position } : position);

/**
 * Parses a request's object, which the service also reads in quotes or a fence, or under comments.
 * @param {string} text
 */
export const parseRequest = (text) => JSON.parse(text.match(/^[^{#/\n]*(\{[^]*\})/m)?.[1] ?? "");
