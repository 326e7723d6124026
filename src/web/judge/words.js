// The judge tab's words, in the page's language.
import { state } from "../playground/store.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

export const words = () => ({ en, ko })[state.language];

/**
 * A board goes by its number, as in `teenshark judge`.
 * @param {{name: string}} test
 */
export function nameOf({ name }) {
  const number = state.suite.findIndex((test) => test.name === name) + 1;
  return name.startsWith("sample-") ? words().sample(number) : words().board(number);
}
