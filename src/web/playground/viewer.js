// Keeps the page's <teenshark-game> and its state in step.
import { byId } from "../element/dom.js";
import { on, state, update } from "./store.js";
import { TeensharkGame } from "../element/teenshark-game.js";

export const viewer = byId("viewer", TeensharkGame);

/** On a phone, the control that changes the board can be a screen away from it. */
export const reveal = () => viewer.scrollIntoView({ block: "nearest" });

on(["replay"], () => viewer.show(state.replay, state.at));
on(["language"], () => (viewer.lang = state.language));
viewer.addEventListener("step", () => {
  if (viewer.step !== state.at) update({ at: viewer.step });
});

addEventListener("keydown", (event) => {
  const { target } = event;
  const usesArrows = "textarea, input:not([type=checkbox]), #grid *, pre, #judge select";
  if (!(target instanceof Element && target.matches(usesArrows))) viewer.stepByKey(event);
});
