// Runs one piece of network work at a time. Starting another aborts it, so a late reply can never
// overwrite a newer one.
import { update } from "./store.js";

const SLOW_MS = 700;
const GIVE_UP_MS = 20_000;

let current = new AbortController();

/** Abandons the work under way, and forgets the last failure. */
export function cancel() {
  current.abort();
  current = new AbortController();
  update({ slow: false, failure: null });
}

/**
 * @param {(signal: AbortSignal) => Promise<void>} task
 * @param {string} [source] the id of the field whose content the task sends
 */
export async function attempt(task, source = "") {
  cancel();
  const mine = current;
  const timers = [
    setTimeout(() => mine === current && update({ slow: true }), SLOW_MS),
    setTimeout(() => mine.abort(), GIVE_UP_MS),
  ];
  try {
    await task(mine.signal);
  } catch (error) {
    const retry = () => attempt(task, source);
    if (mine === current) update({ failure: { error, source, retry } });
  }
  timers.forEach(clearTimeout);
  if (mine === current) update({ slow: false });
}
