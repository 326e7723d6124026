// The scores, the caption and the controls that move through the frames.
import { copyButton } from "./clipboard.js";
import { byId, styled } from "./dom.js";
import { asText, endOfRound } from "./frames.js";
import { choicesAfter } from "./game.js";
import { words } from "./language.js";
import { on, state, update } from "./store.js";

const FRAME_MS = 1200;

const timeline = byId("timeline", HTMLInputElement);
const speed = byId("speed", HTMLSelectElement);
const last = () => Math.max(state.frames.length - 1, 0);

/** @param {import("./frames.js").Frame} frame */
export function sentence(frame) {
  const { meal, swim, round, score } = frame;
  if (meal) return words().meal(meal, round === state.game?.forced);
  if (swim) return words().swim(swim);
  if (frame !== state.frames.at(-1)) return words().start;
  const fish = state.mode === "play" ? choicesAfter(state.played).map(({ fish }) => fish) : [];
  // By number, since the service's order would give the best one away.
  return fish.length ? words().choose(fish.sort((a, b) => a - b)) : words().over(score);
}

/** On a phone, the control that changes the board can be a screen away from it. */
export const reveal = () => byId("viewer").scrollIntoView({ block: "nearest" });

/** @param {number} at */
export const seek = (at) => update({ at: Math.max(0, Math.min(at, last())), running: false });

/** @type {Record<string, () => void>} */
const controls = {
  "previous-round": () => seek(endOfRound(state.frames, state.frames[state.at]?.round - 1)),
  "previous-fish": () => seek(state.at - 1),
  "next-fish": () => seek(state.at + 1),
  "next-round": () => seek(endOfRound(state.frames, state.frames[state.at + 1]?.round ?? Infinity)),
  run: () => (state.running ? seek(state.at) : run(state.at < last() ? state.at + 1 : 0)),
};
for (const [id, action] of Object.entries(controls)) byId(id).onclick = action;
timeline.oninput = () => seek(timeline.valueAsNumber);
speed.onchange = () => styled(byId("sea"), { speed: Number(speed.value) });
copyButton("copy-position", () => (state.game ? asText(state.frames[state.at]) : ""));

addEventListener("keydown", (event) => {
  const { key, shiftKey, altKey, ctrlKey, metaKey, target } = event;
  const way = { ArrowLeft: "previous", ArrowRight: "next" }[key];
  const taken = target instanceof Element && target.matches("textarea, #grid *, #tabs *");
  if (!way || taken || altKey || ctrlKey || metaKey) return;
  event.preventDefault(); // Or a list that was just used would change its choice too.
  controls[`${way}-${shiftKey ? "round" : "fish"}`]();
});

/** @param {number} at */
function run(at) {
  update({ at, running: at < last() });
}

let timer = 0;
on(["running", "language"], () => {
  clearTimeout(timer);
  if (state.running) timer = setTimeout(() => run(state.at + 1), FRAME_MS / Number(speed.value));
  const button = byId("run");
  button.classList.toggle("running", state.running);
  button.ariaLabel = button.title = state.running ? words().pause : words().run;
  // A sentence a second is more than a screen reader can say.
  byId("caption").ariaLive = state.running ? "off" : "polite";
});

on(["at", "language"], () => {
  const frame = state.frames[state.at];
  if (!frame || !state.game) return;
  byId("round").textContent = `${frame.round}`;
  byId("score").textContent = `${frame.score}`;
  byId("best").textContent = `${state.game.best.max_score}`;
  byId("caption").textContent = timeline.ariaValueText = sentence(frame);
  timeline.max = `${last()}`;
  timeline.value = `${state.at}`;
});
