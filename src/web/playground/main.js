// The playground's entry. Each imported view subscribes to the store and wires its own controls.
import "./notice.js"; // First, so that it sees a failure before other views start new work.
import "./grid.js";
import "../judge/tab.js";
import "./paste.js";
import "./picker.js";
import "./play.js";
import "./rules.js";
import "./share.js";
import "./story.js";
import { byId } from "../element/dom.js";
import { setMode } from "./game.js";
import { preferredLanguage } from "./language.js";
import { followLink } from "./link.js";
import { on, state, update } from "./store.js";
import { reveal } from "./viewer.js";

const tabs = byId("tabs").querySelectorAll("input");
for (const tab of tabs) {
  tab.onchange = () => {
    setMode(tab.value);
    if (tab.value === "watch" || tab.value === "play") reveal();
  };
  // After a pointer's click, the arrow keys go back to stepping. A key's click has no `detail`.
  tab.onclick = ({ detail }) => {
    if (detail) tab.blur();
  };
}

on(["mode"], () => {
  document.body.dataset.mode = state.mode;
  for (const tab of tabs) tab.checked = tab.value === state.mode;
  for (const part of document.querySelectorAll("[data-modes]")) {
    part.toggleAttribute("hidden", !part.matches(`[data-modes~="${state.mode}"]`));
  }
});

update({ language: preferredLanguage() });
addEventListener("hashchange", ({ newURL }) => followLink(newURL));
followLink(location.href);
