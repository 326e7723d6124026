// The link to what is on screen, and the curl command that fetches it.
import { copyButton } from "./clipboard.js";
import { byId } from "./dom.js";
import { link } from "./link.js";
import { on, state } from "./store.js";

/** @import { Position } from "./api.js" */

/**
 * Requests hold only numbers and fixed names, so they are safe between single quotes.
 * @param {string} route
 * @param {object} [request]
 */
function curl(route, request) {
  const url = new URL(route, location.href).href.replaceAll("'", "%27");
  return `curl '${url}'${request ? ` -d '${JSON.stringify(request)}'` : ""}`;
}

/** @param {Position} position */
const asRequest = (position) => (position.shark ? { state: position } : position);

function command() {
  const { game, mode, played, report, frames, at } = state;
  if (mode === "judge") {
    if (!report?.counterexample) return curl("tests");
    const { index, got } = report.counterexample;
    const crashed = report.verdict === "runtime_error";
    const result = crashed ? { crashed } : { output: got ?? "" };
    return curl("check", { board: state.suite[index].board, ...result });
  }
  if (!game) return "";
  const { round } = frames[at];
  if (round === 0) return curl("solve", { ...asRequest(game.start), include_moves: true });
  const rounds = mode === "play" ? played : game.best.trace;
  const { row, col } = rounds[round - 1].eaten;
  return curl("step", { ...asRequest(rounds[round - 2]?.state ?? game.start), move: { row, col } });
}

on(["at", "report"], () => (byId("curl").textContent = command()));
copyButton("copy-curl", command);
copyButton("copy-link", link);
