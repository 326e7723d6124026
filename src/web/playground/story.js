// The game in words: its meals as a sum, and one round told fish by fish.
import { byId, element, styled } from "../element/dom.js";
import { words } from "./language.js";
import { narration, sentence } from "../element/narration.js";
import { on, state } from "./store.js";
import { reveal, viewer } from "./viewer.js";

/** @type {{button: HTMLElement, round: number}[]} */
let meals = [];
/** @type {{line: HTMLElement, round: number}[]} One for each frame. */
let lines = [];

/** @param {number} at */
function go(at) {
  viewer.step = at;
  reveal();
}

on(["replay", "language"], () => {
  const { replay } = state;
  if (!replay) return;
  const { frames } = replay;
  const earlier = frames[0].score;
  meals = frames.flatMap(({ meal, round }, at) => {
    if (!meal) return [];
    const label = words().roundOf(round, meal.fish);
    const button = element("button", { onclick: () => go(at), ariaLabel: label }, `${meal.fish}`);
    return { button: styled(button, { fish: meal.fish }), round };
  });
  byId("meals").replaceChildren(
    ...(earlier && meals.length ? [element("li", {}, `${earlier}`)] : []),
    ...meals.map(({ button }) => element("li", {}, button)),
    element("li", { className: "total" }, `${frames.at(-1)?.score}`),
  );

  lines = frames.map(({ meal, round }, at) => {
    const text = sentence(replay, at, narration[state.language]);
    const button = element("button", { onclick: () => go(at), tabIndex: -1 }, text);
    return { line: element("li", { className: meal ? "meal" : "" }, button), round };
  });
  byId("story").replaceChildren(...lines.map(({ line }) => line));
});

on(["at", "language"], () => {
  const shown = Math.max(lines[state.at]?.round ?? 0, 1);
  byId("story-title").textContent = words().round(shown);
  for (const { button, round } of meals) button.ariaCurrent = round === shown ? "step" : null;
  lines.forEach(({ line, round }, at) => {
    line.hidden = round !== shown;
    line.ariaCurrent = at === state.at ? "step" : null;
  });
});
