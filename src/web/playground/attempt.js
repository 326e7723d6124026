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

/**
 * @param {Lane} lane
 * @param {(signal: AbortSignal) => Promise<void>} task
 * @param {string} [source] where the task's input is from: a field's id, or "link"
 */
export async function attempt(lane, task, source = "") {
  latest[lane]?.abort();
  const mine = (latest[lane] = new AbortController());
  const control = document.activeElement;
  update({ failure: null });
  const timers = [
    setTimeout(() => update({ slow: overdue.add(mine).size > 0 }), SLOW_MS),
    setTimeout(() => mine.abort(), GIVE_UP_MS),
  ];
  try {
    await task(mine.signal);
  } catch (error) {
    const retry = () => attempt(lane, task, source);
    if (mine === latest[lane]) update({ failure: { error, source, control, retry } });
  }
  timers.forEach(clearTimeout);
  overdue.delete(mine);
  update({ slow: overdue.size > 0 });
}
