// The game in words: its meals as a sum, and one round told fish by fish.
import { byId, element, styled } from "./dom.js";
import { words } from "./language.js";
import { on, state } from "./store.js";
import { reveal, seek, sentence } from "./viewer.js";

/** @type {{button: HTMLElement, round: number}[]} */
let meals = [];
/** @type {HTMLElement[]} One for each frame. Only the current round's are visible. */
let lines = [];

/** @param {number} at */
function go(at) {
  seek(at);
  reveal();
}

on(["frames", "language"], () => {
  const earlier = state.game?.start.score;
  meals = state.frames.flatMap(({ meal, round }, at) => {
    if (!meal) return [];
    const label = words().roundOf(round, meal.fish);
    const button = element("button", { onclick: () => go(at), ariaLabel: label }, `${meal.fish}`);
    return { button: styled(button, { fish: meal.fish }), round };
  });
  byId("meals").replaceChildren(
    ...(earlier && meals.length ? [element("li", {}, `${earlier}`)] : []),
    ...meals.map(({ button }) => element("li", {}, button)),
    element("li", { className: "total" }, `${state.frames.at(-1)?.score ?? ""}`),
  );

  lines = state.frames.map((frame, at) => {
    const button = element("button", { onclick: () => go(at), tabIndex: -1 }, sentence(frame));
    return element("li", { className: frame.meal ? "meal" : "" }, button);
  });
  byId("story").replaceChildren(...lines);
});

on(["at", "language"], () => {
  const shown = Math.max(state.frames[state.at]?.round ?? 0, 1);
  byId("story-title").textContent = words().round(shown);
  for (const { button, round } of meals) button.ariaCurrent = round === shown ? "step" : null;
  lines.forEach((line, at) => {
    line.hidden = state.frames[at].round !== shown;
    line.ariaCurrent = at === state.at ? "step" : null;
  });
});
