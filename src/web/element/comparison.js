// A finding of /diagnose: its explanation, and the right positions beside the program's.
import { element, prose, styled } from "./dom.js";
import { icon, sharkPicture } from "./drawings.js";

/** @import { Finding, Position, Printed } from "./service.js" */
/** @import { Words } from "./narration.js" */

/** @typedef {Printed[0][0]} Fish */

/** For these, `expected` is where the shark had to choose, and not what `got` should have been. */
const ABOUT_A_CHOICE = ["illegal_move", "missed_move"];

/**
 * A direction that the program didn't print is no difference.
 * @param {Fish} right
 * @param {Fish} printed
 */
function differ(right, printed) {
  if (!right || !printed) return right !== printed;
  return right[0] !== printed[0] || (printed[1] !== null && right[1] !== printed[1]);
}

/**
 * @param {Fish} fish
 * @param {Position["shark"] | null} shark the shark, if it is in this cell
 * @param {boolean} differs
 * @param {Words} words
 */
function cell(fish, shark, differs, words) {
  const picture = element("span", { ariaHidden: "true" });
  let description = words.empty;
  if (fish) {
    const [number, direction] = fish;
    description = words.fish(number, direction);
    picture.append(`${number}`);
    if (direction) styled(picture, { heading: direction }).append(icon("arrow"));
  } else if (shark) {
    description = words.shark(shark.direction);
    styled(picture, { heading: shark.direction }).append(sharkPicture());
  }
  const spoken = differs ? `${description}, ${words.differs}` : description;
  const className = differs ? "differs" : "";
  return element("td", { className }, picture, element("span", { className: "unseen" }, spoken));
}

/**
 * @param {string} caption
 * @param {{board: Printed, shark?: Position["shark"] | null}} position
 * @param {(row: number, col: number) => boolean} differsAt
 * @param {Words} words
 */
function table(caption, { board, shark }, differsAt, words) {
  const rows = board.map((line, row) => {
    const cells = line.map((fish, col) => {
      const sharkIsHere = shark?.row === row && shark.col === col;
      return cell(fish, sharkIsHere ? shark : null, differsAt(row, col), words);
    });
    return element("tr", {}, ...cells);
  });
  return element("table", {}, element("caption", {}, caption), element("tbody", {}, ...rows));
}

/**
 * The program's board is compared with the one that was due, or else with its last right one.
 * @param {Finding} finding
 * @param {Words} words
 */
function tablesOf({ code, before, expected, got }, words) {
  const isChoice = ABOUT_A_CHOICE.includes(code);
  const right = isChoice ? null : (expected ?? before);
  /** @type {(row: number, col: number) => boolean} */
  const differsAt = (row, col) =>
    Boolean(right && got && differ(right.board[row][col], got[row][col]));

  const tables = [];
  if (before && `${before.board}` !== `${expected?.board}`) {
    const marks = right === before ? differsAt : () => false;
    tables.push(Object.assign(table(words.before, before, marks, words), { id: "before" }));
  }
  if (expected) {
    const caption = isChoice ? words.beforeJump : words.expected;
    tables.push(Object.assign(table(caption, expected, differsAt, words), { id: "expected" }));
  }
  if (got) {
    tables.push(Object.assign(table(words.got, { board: got }, differsAt, words), { id: "got" }));
  }
  return tables;
}

/**
 * @param {Finding} finding
 * @param {Words} words
 * @param {() => void} goThere takes the replay back to the finding's step
 */
export function comparison(finding, words, goThere) {
  const { explanation, source_line: line } = finding;
  const text = prose(explanation);
  const place = line ? [element("div", { id: "source-line" }, words.sourceLine(line))] : [];
  const tables = tablesOf(finding, words);
  if (!tables.length) return [text, ...place];
  const back = element("button", { onclick: goThere }, words.toFinding);
  return [text, ...place, element("div", { id: "boards" }, ...tables), back];
}
