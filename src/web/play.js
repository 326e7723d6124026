// The play tab: targets on the board, undo, and how the game compares with the best.
import { attempt } from "./attempt.js";
import { cells } from "./board.js";
import { byId, element } from "./dom.js";
import { choicesAfter, rewind, show, withMove } from "./game.js";
import { words } from "./language.js";
import { on, state } from "./store.js";

/** @import { Choice, Round } from "./api.js" */

const hints = byId("hints", HTMLInputElement);

/** @param {Choice} choice */
function eat(choice) {
  const { game, played } = state;
  if (!game) return;
  attempt("move", async (signal) => {
    const longer = await withMove(game, played, choice, signal);
    if (state.played !== played) return; // An undo or another board came first.
    show({ played: longer });
    // The pressed button is gone, and the keyboard would have to start again from the top.
    if (document.activeElement !== document.body) return;
    (byId("cells").querySelector("button") ?? byId("outcome")).focus();
  });
}

/** @param {Choice} choice */
function target(choice) {
  const ariaLabel = words().eat(choice, hints.checked);
  const button = element("button", { className: "target", ariaLabel, onclick: () => eat(choice) });
  if (hints.checked) button.append(element("span", {}, `${choice.best_score}`));
  return button;
}

function drawTargets() {
  for (const old of byId("cells").querySelectorAll("button")) old.remove();
  if (state.mode !== "play" || state.at < state.frames.length - 1) return;
  for (const choice of choicesAfter(state.played)) {
    cells[choice.row][choice.col].append(target(choice));
  }
}

/**
 * The first move after which the best score was out of reach.
 * @param {Round[]} played
 */
function firstLoss(played) {
  for (let index = 0; index < played.length; index++) {
    const choices = choicesAfter(played.slice(0, index));
    const taken = choices.find(({ fish }) => fish === played[index].eaten.fish);
    const [best] = choices;
    if (taken && taken.best_score < best.best_score) return { index, taken, best };
  }
  return null;
}

on(["at", "language"], drawTargets);
hints.onchange = drawTargets;
byId("undo").onclick = () => rewind(state.played.length - 1);
byId("restart").onclick = () => rewind(0);

on(["played", "language"], () => {
  const { played, game } = state;
  if (!game) return;
  const over = choicesAfter(played).length === 0;
  const loss = over ? firstLoss(played) : null;
  byId("undo").ariaDisabled = byId("restart").ariaDisabled = `${played.length === game.forced}`;

  const outcome = byId("outcome");
  outcome.replaceChildren();
  if (!over) return;
  const score = played.at(-1)?.eaten.score ?? game.best.max_score;
  outcome.className = `result ${loss ? "bad" : "good"}`;
  outcome.append(
    element("h3", {}, words().outcome(score, game.best.max_score)),
    element("p", {}, loss ? words().loss(loss.index + 1, loss.taken, loss.best) : words().perfect),
  );
  if (!loss) return;
  const onclick = () => {
    rewind(loss.index);
    byId("cells").querySelector("button")?.focus();
  };
  outcome.append(element("button", { onclick }, words().backTo(loss.index + 1)));
});
