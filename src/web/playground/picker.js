// Ready-made boards: the samples, the rest of the suite, and generated ones.
import { call } from "./api.js";
import { attempt } from "./attempt.js";
import { byId, element } from "../element/dom.js";
import { asText } from "../element/frames.js";
import { open } from "./game.js";
import { words } from "./language.js";
import { on, state } from "./store.js";
import { reveal } from "./viewer.js";

const picker = byId("picker", HTMLSelectElement);

/**
 * A board goes by its place in the suite, as in the judge's reports.
 * @param {import("../element/service.js").Test} test
 * @param {number} number from 1
 */
function title({ name, covers }, number) {
  if (name.startsWith("sample-")) return words().sample(number);
  return `${words().suiteBoard(number)}: ${covers}`;
}

function selectShown() {
  const shown = state.game && asText(state.game.start);
  picker.selectedIndex = 1 + state.suite.findIndex(({ input }) => input === shown);
}

on(["suite", "language"], () => {
  picker.replaceChildren(
    element("option", { hidden: true, disabled: true }, words().ownBoard),
    ...state.suite.map((test, index) => element("option", {}, title(test, index + 1))),
  );
  selectShown();
});
on(["game"], selectShown);
on(["failure"], () => {
  if (state.failure) selectShown();
});

picker.onchange = () => {
  const test = state.suite[picker.selectedIndex - 1];
  if (test) attempt("board", (signal) => open(test.input, signal).then(reveal));
  else selectShown(); // Safari lists hidden options.
};

byId("generate").onclick = () =>
  attempt("board", async (signal) => {
    const profile = byId("profile", HTMLSelectElement).value;
    const { tests } = await call("generate", signal, { profile });
    await open(tests[0].input, signal);
    reveal();
  });
