// Keeps the page's address and its state in step:
//   #board=7,6,2,3,…&mode=play&moves=22,33&at=17
// A move is a row and a column, and `at` is the frame on screen.
import { Refusal } from "./api.js";
import { attempt } from "./attempt.js";
import { loadSuite, open, setMode } from "./game.js";
import { on, state } from "./store.js";

// Safari refuses more than 100 changes of address in 30 seconds.
const SETTLE_MS = 350;

export function link() {
  const { game, mode, played, at } = state;
  if (!game) return location.href;
  const { start } = game;
  const fields = {
    board: start.shark ? encodeURIComponent(JSON.stringify({ state: start })) : start.board.join(),
    mode: mode === "watch" ? "" : mode,
    moves: played.slice(1).map(({ eaten }) => `${eaten.row}${eaten.col}`).join(),
    at: at || mode === "play" ? `${at}` : "",
  };
  const pairs = Object.entries(fields).filter(([, value]) => value);
  return new URL(`#${pairs.map((pair) => pair.join("=")).join("&")}`, location.href).href;
}

let timer = 0;
on(["at"], () => {
  clearTimeout(timer);
  timer = setTimeout(() => history.replaceState(null, "", link()), SETTLE_MS);
});

/**
 * Shows what an address holds, or else the first sample.
 * @param {string} address
 */
export function followLink(address) {
  const fields = new URLSearchParams(new URL(address).hash.slice(1));
  const cells = fields.get("moves")?.match(/\d\d/g) ?? [];
  const moves = cells.map(([row, col]) => ({ row: Number(row), col: Number(col) }));
  const at = /^\d+$/.test(fields.get("at") ?? "") ? Number(fields.get("at")) : undefined;
  setMode(fields.get("mode")?.match(/^(play|judge|edit)$/)?.[0] ?? "watch");
  clearTimeout(timer);
  attempt(async (signal) => {
    const [sample] = await loadSuite(signal);
    try {
      await open(fields.get("board") ?? sample.input, signal, { moves, at });
    } catch (error) {
      // A damaged link still leaves a board on screen, under the message.
      if (error instanceof Refusal && error.problem.status < 500) await open(sample.input, signal);
      throw error;
    }
  });
}
