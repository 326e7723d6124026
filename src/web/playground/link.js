// Keeps the page's address and its state in step:
//   #board=7,6,2,3,…&mode=play&moves=22,33&at=17
// A move is a row and a column, and `at` is the frame on screen.
import { asker } from "./api.js";
import { attempt } from "./attempt.js";
import { forcedRounds, load, loadSuite, setMode, show } from "./game.js";
import { withMove } from "../element/replay.js";
import { badInput } from "../element/service.js";
import { on, state } from "./store.js";

// Safari refuses more than 100 changes of address in 30 seconds. After 40, as when the timeline is
// dragged, a change waits for a pause.
const PROMPT_CHANGES = 40;
const PERIOD_MS = 30_000;
const PAUSE_MS = 350;
const MODES = ["play", "judge", "edit", "rules"];

export function link() {
  const { game, mode, played, at } = state;
  if (!game) return location.href;
  const { start } = game;
  const cells = played.slice(forcedRounds(game)).map(({ eaten }) => `${eaten.row}${eaten.col}`);
  // A link has no finding, so a frame on the way to one would be a frame of another line.
  const hasFrame = !state.replay?.finding && (at > 0 || mode === "play");
  const fields = {
    board: start.shark ? encodeURIComponent(JSON.stringify({ state: start })) : start.board.join(),
    mode: mode === "watch" ? "" : mode,
    moves: cells.join(),
    at: hasFrame ? `${at}` : "",
  };
  const pairs = Object.entries(fields).filter(([, value]) => value);
  return new URL(`#${pairs.map((pair) => pair.join("=")).join("&")}`, location.href).href;
}

/** @param {string} address */
const fieldsOf = (address) => new URLSearchParams(new URL(address).hash.slice(1));

/** The link to the game on screen, or "" while the history's entry is for a game yet to load. */
let shown = "";
let recentChanges = 0;
let timer = 0;

function writeAddress() {
  if (!shown || shown === location.href) return;
  history.replaceState(null, "", shown);
  recentChanges++;
  setTimeout(() => recentChanges--, PERIOD_MS);
}

// Each starting board gets an entry in the history, which Back returns to as it was left.
on(["game"], () => {
  const sameBoard = fieldsOf(location.href).get("board") === fieldsOf(link()).get("board");
  const hasEntry = state.source === "link" || (shown !== "" && sameBoard);
  if (!hasEntry) {
    writeAddress();
    history.pushState(null, "", link());
  }
  shown = link();
});

on(["at"], () => {
  clearTimeout(timer);
  if (!shown) return;
  shown = link();
  if (recentChanges < PROMPT_CHANGES) writeAddress();
  else timer = setTimeout(writeAddress, PAUSE_MS);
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
  const mode = MODES.find((name) => name === fields.get("mode")) ?? "watch";
  shown = "";
  setMode(mode);
  /** @param {AbortSignal} signal */
  async function follow(signal) {
    const [sample] = await loadSuite(signal);
    let sound;
    try {
      sound = await load(fields.get("board") ?? sample.input, signal, "link");
      for (const move of moves) {
        sound.played = await withMove(asker(signal), sound.game, sound.played, move);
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
