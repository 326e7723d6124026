// The play tab: the visitor's moves, undo, and how the game compares with the best.
import { asker } from "./api.js";
import { attempt } from "./attempt.js";
import { byId, element } from "../element/dom.js";
import { forcedRounds, rewind, show } from "./game.js";
import { words } from "./language.js";
import { choicesAfter, withMove } from "../element/replay.js";
import { on, state } from "./store.js";
import { reveal, viewer } from "./viewer.js";

/** @import { Game } from "../element/replay.js" */
/** @import { Choice, Round } from "../element/service.js" */

const hints = byId("hints", HTMLInputElement);
const outcome = byId("outcome");
const resume = byId("resume");

/** @param {Choice} choice */
function eat(choice) {
  const { game, played } = state;
  if (!game) return;
  attempt("move", async (signal) => {
    const longer = await withMove(asker(signal), game, played, choice);
    if (state.played !== played) return; // An undo or another board came first.
    show({ played: longer });
    if (choicesAfter(game, longer).length > 0) return;
    if (document.activeElement === viewer) outcome.focus({ preventScroll: true });
    outcome.scrollIntoView({ block: "nearest" });
  });
}

/**
 * The first round after which the best score was out of reach.
 * @param {Game} game
 * @param {Round[]} played
 */
function firstLoss(game, played) {
  for (let index = forcedRounds(game); index < played.length; index++) {
    const choices = choicesAfter(game, played.slice(0, index));
    const taken = choices.find(({ fish }) => fish === played[index].eaten.fish);
    const [best] = choices;
    if (taken && taken.best_score < best.best_score) return { round: index + 1, taken, best };
  }
  return null;
}

viewer.addEventListener("choose", (event) => eat(/** @type {CustomEvent} */ (event).detail));
hints.onchange = () => show({ hints: hints.checked });
byId("undo").onclick = () => rewind(state.played.length - 1);
byId("restart").onclick = () => rewind(0);
resume.onclick = () => {
  viewer.step = "end";
  viewer.focus({ preventScroll: true });
};

on(["at"], () => {
  const { replay, at } = state;
  const moveIsAhead = Boolean(replay?.choices.length) && at + 1 !== replay?.frames.length;
  if (!moveIsAhead && document.activeElement === resume) viewer.focus({ preventScroll: true });
  resume.hidden = !moveIsAhead;
});

on(["played", "language"], () => {
  const { played, game } = state;
  const nothingToUndo = !game || played.length === forcedRounds(game);
  byId("undo").ariaDisabled = byId("restart").ariaDisabled = `${nothingToUndo}`;
  outcome.replaceChildren();
  if (!game || choicesAfter(game, played).length) return;

  const loss = firstLoss(game, played);
  const score = played.at(-1)?.eaten.score ?? game.best.max_score;
  outcome.className = `result ${loss ? "bad" : "good"}`;
  outcome.append(
    element("h3", {}, words().outcome(score, game.best.max_score)),
    element("p", {}, loss ? words().loss(loss.round, loss.taken, loss.best) : words().perfect),
  );
  if (!loss) return;
  const onclick = () => {
    rewind(loss.round - 1);
    viewer.focus({ preventScroll: true });
    reveal();
  };
  outcome.append(element("button", { onclick }, words().backTo(loss.round)));
});
