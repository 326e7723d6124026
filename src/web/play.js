// The play tab: targets on the board, undo, and how the game compares with the best.
import { cells } from "./board.js";
import { byId, element } from "./dom.js";
import { eat, rewind } from "./game.js";
import { words } from "./language.js";
import { on, state } from "./store.js";

/** @import { Choice, Round } from "./api.js" */

const hints = byId("hints", HTMLInputElement);

/** @param {Choice} choice */
function target(choice) {
  const ariaLabel = words().eat(choice, hints.checked);
  const button = element("button", { className: "target", ariaLabel });
  if (hints.checked) button.append(element("span", {}, `${choice.best_score}`));
  button.onclick = async () => {
    await eat(choice);
    // The pressed button is gone, and the keyboard would have to start again from the top.
    if (document.activeElement !== document.body) return;
    (byId("cells").querySelector("button") ?? byId("outcome")).focus();
  };
  return button;
}

function drawTargets() {
  for (const old of byId("cells").querySelectorAll("button")) old.remove();
  if (state.mode !== "play" || state.at < state.frames.length - 1) return;
  for (const choice of state.played.at(-1)?.legal_moves ?? []) {
    cells[choice.row][choice.col].append(target(choice));
  }
}

/**
 * The first move after which the best score was out of reach.
 * @param {Round[]} played
 */
function firstLoss(played) {
  for (let index = 1; index < played.length; index++) {
    const choices = played[index - 1].legal_moves;
    const taken = choices.find(({ fish }) => fish === played[index].eaten.fish);
    const [best] = choices;
    if (taken && taken.best_score < best.best_score) return { index, taken, best };
  }
  return null;
}

on(["at", "language"], drawTargets);
hints.onchange = drawTargets;
byId("undo").onclick = () => rewind(state.played.length - 1);
byId("restart").onclick = () => rewind(1);

on(["played", "language"], () => {
  const { played, game } = state;
  const latest = played.at(-1);
  const over = latest?.legal_moves.length === 0;
  const loss = over ? firstLoss(played) : null;
  byId("undo").ariaDisabled = byId("restart").ariaDisabled = `${played.length < 2}`;

  const outcome = byId("outcome");
  outcome.replaceChildren();
  if (!over || !game) return;
  outcome.className = `result ${loss ? "bad" : "good"}`;
  outcome.append(
    element("h3", {}, words().outcome(latest.eaten.score, game.best.max_score)),
    element("p", {}, loss ? words().loss(loss.index + 1, loss.taken, loss.best) : words().perfect),
  );
  if (!loss) return;
  const onclick = () => {
    rewind(loss.index);
    byId("cells").querySelector("button")?.focus();
  };
  outcome.append(element("button", { onclick }, words().backTo(loss.index + 1)));
});
