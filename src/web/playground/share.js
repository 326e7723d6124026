// The link to what is on screen, and the curl command that fetches it.
import { settled } from "./attempt.js";
import { copyButton } from "./clipboard.js";
import { byId } from "../element/dom.js";
import { words } from "./language.js";
import { link } from "./link.js";
import { asRequest } from "../element/service.js";
import { on, state } from "./store.js";

/**
 * One word for the shell, whatever a program printed.
 * @param {string} text
 */
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/**
 * @param {string} route
 * @param {object} [request]
 */
function curl(route, request) {
  const url = quoted(new URL(route, location.href).href);
  return request ? `curl ${url} -d ${quoted(JSON.stringify(request))}` : `curl ${url}`;
}

/** The command, and a note if it gives more or less than is on screen. */
function sharing() {
  const { game, mode, rounds, replay, at, judgeRequest } = state;
  if (mode === "judge") {
    if (!judgeRequest) return { command: curl("tests") };
    return { command: curl(judgeRequest.route, judgeRequest.body), note: words().oneCase };
  }
  if (!game || !replay) return { command: "" };
  const { round } = replay.frames[at];
  const before = asRequest(rounds[round - 2]?.state ?? game.start);
  if (round === 0) return { command: curl("solve", { ...before, include_moves: true }) };
  const { row, col } = rounds[round - 1].eaten;
  const command = curl("step", { ...before, move: { row, col } });
  return { command, note: words().wholeRound(round) };
}

on(["at", "mode", "judgeRequest", "language"], () => {
  const { command, note = "" } = sharing();
  byId("curl").textContent = command;
  byId("curl-note").textContent = note;
  byId("copy-curl", HTMLButtonElement).disabled = !command;
});

function warning() {
  const seesCells = state.mode === "edit" && state.hasUnappliedCells;
  return seesCells ? words().copiedEarlier : null;
}

// A click that ends the edit of a cell comes before the reply to that edit.
copyButton("copy-curl", () => settled().then(() => sharing().command), warning);
copyButton("copy-link", () => settled().then(link), warning);
