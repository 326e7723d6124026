// The pieces that a report is made of.
import { byId, element, prose } from "../element/dom.js";
import { words } from "./words.js";

const LINES_AROUND = 3;

/** @param {string} text */
export const heading = (text) => element("h4", {}, text);
/** @param {string | false | null | undefined} text */
export const paragraph = (text) => (text ? [prose(text)] : []);
/** @param {string} text */
export const note = (text) => element("p", { className: "help" }, text);
/** @type {(label: string, onclick: () => void) => HTMLElement} */
export const button = (label, onclick) => element("button", { onclick: () => onclick() }, label);
/** @param {(Node | string)[]} children */
export const scrolling = (...children) => element("pre", { tabIndex: 0 }, ...children);

/**
 * A few numbered lines of a text, with one marked.
 * @param {string} text
 * @param {number} marked from 1
 */
export function excerpt(text, marked) {
  const first = Math.max(marked - LINES_AROUND, 1);
  const lines = text.split(/\r\n?|\n/, marked + LINES_AROUND).slice(first - 1);
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((at) => at >= 0));
  const rows = lines.map((line, n) => {
    const number = element("i", {}, `${first + n}`);
    return element(first + n === marked ? "mark" : "span", {}, number, line.slice(indent));
  });
  return Object.assign(scrolling(...rows), { className: "judge-excerpt" });
}

/** @param {number} line of the source box, which the button selects */
export function editButton(line) {
  return button(words().editLine(line), () => {
    const source = byId("judge-source", HTMLTextAreaElement);
    const lines = source.value.split("\n", line);
    const end = lines.join("\n").length;
    source.focus();
    source.setSelectionRange(end - lines[lines.length - 1].length, end);
    const lineHeight = parseFloat(getComputedStyle(source).lineHeight);
    source.scrollTo(0, line * lineHeight - source.clientHeight / 2);
  });
}
