// Runs network work in lanes. New work aborts what is under way in its own lane, so a late reply
// can never overwrite a newer one, and leaves the other lanes alone.
import { GIVE_UP_MS } from "../element/service.js";
import { update } from "./store.js";

/** @typedef {"board" | "move" | "judge"} Lane */

const SLOW_MS = 700;

/** @type {Partial<Record<Lane, AbortController>>} */
const latest = {};
/** @type {Set<AbortController>} */
const overdue = new Set();
/** @type {Map<AbortController, Promise<void>>} The work that may yet change the game. */
const changing = new Map();

/** Waits until the game on screen has all that the visitor has done to it, or that has failed. */
export async function settled() {
  while (changing.size > 0) await Promise.allSettled(changing.values());
}

/**
 * @param {Lane} lane
 * @param {(signal: AbortSignal) => Promise<void>} task
 * @param {string} [source] where the task's input is from: a field's id, or "link"
 */
export async function attempt(lane, task, source = "") {
  latest[lane]?.abort();
  const mine = new AbortController();
  latest[lane] = mine;
  const control = document.activeElement;
  update({ failure: null });
  function becomeOverdue() {
    overdue.add(mine);
    update({ slow: true });
  }
  const timers = [setTimeout(becomeOverdue, SLOW_MS), setTimeout(() => mine.abort(), GIVE_UP_MS)];
  try {
    const work = task(mine.signal);
    if (lane !== "judge") changing.set(mine, work);
    await work;
  } catch (error) {
    const retry = () => attempt(lane, task, source);
    if (mine === latest[lane]) update({ failure: { error, source, control, retry } });
  }
  timers.forEach(clearTimeout);
  changing.delete(mine);
  overdue.delete(mine);
  update({ slow: overdue.size > 0 });
}
