// Keeps the page's address and its state in step:
//   #board=7,6,2,3,…&mode=play&moves=22,33&at=17
// A move is a row and a column, and `at` is the frame on screen.
import { badInput } from "./api.js";
import { attempt } from "./attempt.js";
import { load, loadSuite, setMode, show, withMove } from "./game.js";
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
    moves: played.slice(game.forced).map(({ eaten }) => `${eaten.row}${eaten.col}`).join(),
    at: at || mode === "play" ? `${at}` : "",
  };
  const pairs = Object.entries(fields).filter(([, value]) => value);
  return new URL(`#${pairs.map((pair) => pair.join("=")).join("&")}`, location.href).href;
}

/** @param {string} address */
const fieldsOf = (address) => new URLSearchParams(new URL(address).hash.slice(1));

// Each starting board gets an entry in the history, which Back returns to as it was left.
let shown = "";
on(["game"], () => {
  if (!shown || state.game?.source === "link") return;
  if (fieldsOf(shown).get("board") === fieldsOf(link()).get("board")) return;
  history.replaceState(null, "", shown);
  history.pushState(null, "", link());
});

let timer = 0;
on(["at"], () => {
  clearTimeout(timer);
  if (!state.game) return;
  shown = link();
  timer = setTimeout(() => history.replaceState(null, "", shown), SETTLE_MS);
});

/**
 * Shows what an address holds, or else the first sample.
 * @param {string} address
 */
export function followLink(address) {
  const fields = fieldsOf(address);
  const cells = fields.get("moves")?.match(/[^,]+/g) ?? [];
  const moves = cells.map((cell) => ({ row: parseInt(cell[0]), col: parseInt(cell.slice(1)) }));
  const at = /^\d+$/.test(fields.get("at") ?? "") ? Number(fields.get("at")) : undefined;
  setMode(fields.get("mode")?.match(/^(play|judge|edit)$/)?.[0] ?? "watch");
  clearTimeout(timer);
  /** @param {AbortSignal} signal */
  async function follow(signal) {
    const [sample] = await loadSuite(signal);
    let sound;
    try {
      sound = await load(fields.get("board") ?? sample.input, signal, "link");
      for (const move of moves) {
        sound.played = await withMove(sound.game, sound.played, move, signal);
      }
      show({ ...sound, at });
    } catch (error) {
      // What came before the damage stays on screen, under the message.
      if (badInput(error)) show(sound ?? (await load(sample.input, signal, "link")));
      throw error;
    }
  }
  attempt("board", follow, "link");
}
