// The rules tab's figure of the eight directions.
import { byId, element, styled } from "../element/dom.js";
import { icon } from "../element/drawings.js";
import { narration } from "../element/narration.js";
import { on, state } from "./store.js";

on(["language"], () => {
  const items = narration[state.language].directions.map((name, index) => {
    const item = element("li", { title: name }, icon("arrow"), `${index + 1}`);
    item.append(element("span", { className: "unseen" }, ` ${name}`));
    return styled(item, { heading: index + 1 });
  });
  byId("directions").replaceChildren(...items);
});
