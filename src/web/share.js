// The link to what is on screen, and the curl command that fetches it.
import { asRequest } from "./api.js";
import { copyButton } from "./clipboard.js";
import { byId } from "./dom.js";
import { link } from "./link.js";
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

function command() {
  const { game, mode, played, judgeRequest, frames, at } = state;
  if (mode === "judge") return curl(judgeRequest?.route ?? "tests", judgeRequest?.body);
  if (!game) return "";
  const { round } = frames[at];
  if (round === 0) return curl("solve", { ...asRequest(game.start), include_moves: true });
  const rounds = mode === "play" ? played : game.best.trace;
  const { row, col } = rounds[round - 1].eaten;
  return curl("step", { ...asRequest(rounds[round - 2]?.state ?? game.start), move: { row, col } });
}

on(["at", "judgeRequest"], () => {
  byId("curl").textContent = command();
  byId("one-case").hidden = state.mode !== "judge" || !state.judgeRequest;
});
copyButton("copy-curl", command);
copyButton("copy-link", link);
