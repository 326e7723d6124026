// The service's routes. Addresses are relative, so the page also works under a path prefix.

/**
 * The parts of openapi.yaml that the page reads.
 * @typedef {{row: number, col: number}} Cell
 * @typedef {([fish: number, direction: number] | null)[][]} Board
 * @typedef {{board: Board, shark?: Cell & {direction: number}, score?: number}} Position
 * @typedef {Cell & {fish: number, direction: number, score: number}} Meal
 * @typedef {Cell & {fish: number, best_score: number}} Choice
 * @typedef {{fish: number, from: Cell, to: Cell, direction: number,
 *   blocked_by: ("edge" | "shark")[], swapped_with: number | null}} Swim
 * @typedef {{state: Position, eaten: Meal, fish_moves: Swim[], legal_moves: Choice[]}} Round
 * @typedef {{max_score: number, board: Board, trace: Round[]}} Solution
 * @typedef {{name: string, board: Board, input: string, covers: string}} Test
 * @typedef {{board: Board, output?: string, crashed?: true}} Case
 * @typedef {"accepted" | "wrong_answer" | "runtime_error"} Verdict
 * @typedef {{codes: string[], matched: number, explanation: string}} Mistake
 * @typedef {{verdict: Verdict, hint?: string, hint_code?: string}} Result
 * @typedef {{verdict: Verdict, passed: number, failed: number, likely_mistakes: Mistake[],
 *   results: Result[],
 *   counterexample: {index: number, input: string, expected: number, got: number | null} | null
 * }} Report
 * @typedef {{status: number, code: string, detail: string, params: Record<string, any>,
 *   pointer?: string, line?: number, column?: number}} Problem
 */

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

/**
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {string | object} [request]
 */
export async function call(path, signal, request) {
  const body = typeof request === "object" ? JSON.stringify(request) : request;
  const response = await fetch(path, { method: body === undefined ? "GET" : "POST", body, signal });
  const reply = await response.json();
  signal.throwIfAborted();
  if (response.ok) return reply;
  throw reply.code ? new Refusal(reply) : new Error(`status ${response.status}`);
}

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

/**
 * A pasted request may turn off the very options that the page needs.
 * @type {(text: string, signal: AbortSignal) => Promise<Solution>}
 */
export function solve(text, signal) {
  const body = text.replace(/("include_\w+"\s*:\s*)false/g, "$1true ");
  return call("solve?include_trace=true&include_board=true", signal, body);
}

/** @type {(state: Position, move: Cell, signal: AbortSignal) => Promise<Round>} */
export const step = (state, move, signal) => call("step", signal, { state, move });

/**
 * The choices in an unfinished game that no round has led to, best first. The service lists them
 * when it refuses a move, such as one to the shark's own cell.
 * @type {(state: Position, signal: AbortSignal) => Promise<Choice[]>}
 */
export async function legalMoves(state, signal) {
  if (!state.shark) return [];
  const { row, col } = state.shark;
  /** @type {(Cell & {fish: number})[]} */
  const moves = await step(state, { row, col }, signal).catch((error) => {
    if (badInput(error)?.code !== "illegal_move") throw error;
    return error.problem.params.legal_moves;
  });
  const choices = moves.map(async (move) => {
    const { eaten, legal_moves } = await step(state, move, signal);
    return { ...move, best_score: legal_moves[0]?.best_score ?? eaten.score };
  });
  return (await Promise.all(choices)).sort((a, b) => b.best_score - a.best_score);
}

/** @type {(signal: AbortSignal) => Promise<{tests: Test[]}>} */
export const tests = (signal) => call("tests", signal);

/** @type {(profile: string, signal: AbortSignal) => Promise<{tests: {input: string}[]}>} */
export const generate = (profile, signal) => call("generate", signal, { profile });

/** @type {(cases: Case[], signal: AbortSignal) => Promise<Report>} */
export const check = (cases, signal) => call("check", signal, { cases });
