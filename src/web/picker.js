// Ready-made boards: the samples, the rest of the suite, and generated ones.
import { generate } from "./api.js";
import { attempt } from "./attempt.js";
import { byId, element } from "./dom.js";
import { asText } from "./frames.js";
import { open } from "./game.js";
import { words } from "./language.js";
import { on, state } from "./store.js";
import { reveal } from "./viewer.js";

const picker = byId("picker", HTMLSelectElement);

function selectShown() {
  const shown = state.game && asText(state.game.start);
  picker.selectedIndex = 1 + state.suite.findIndex(({ input }) => input === shown);
}

on(["suite", "language"], () => {
  picker.replaceChildren(
    element("option", { hidden: true }, words().ownBoard),
    ...state.suite.map((test) => element("option", {}, words().testTitle(test))),
  );
  selectShown();
});
on(["game"], selectShown);
on(["failure"], () => state.failure && selectShown());

picker.onchange = () => {
  const { input } = state.suite[picker.selectedIndex - 1];
  attempt("board", (signal) => open(input, signal).then(reveal));
};

byId("generate").onclick = () =>
  attempt("board", async (signal) => {
    const { tests } = await generate(byId("profile", HTMLSelectElement).value, signal);
    await open(tests[0].input, signal);
    reveal();
  });
