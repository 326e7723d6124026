// A finding of /diagnose: its explanation, and the right position beside the program's.
import { element, styled } from "./dom.js";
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
 * @param {"expected" | "got"} id
 * @param {Printed} board
 * @param {Finding} finding
 * @param {Words} words
 */
function table(id, board, { code, expected, got }, words) {
  const isChoice = ABOUT_A_CHOICE.includes(code);
  const caption = id === "expected" && isChoice ? words.beforeJump : words[id];
  const comparable = expected && got && !isChoice;
  const shark = id === "expected" ? expected?.shark : null;
  const rows = board.map((line, row) => {
    const cells = line.map((fish, col) => {
      const sharkIsHere = shark?.row === row && shark.col === col;
      const differs = comparable ? differ(expected.board[row][col], got[row][col]) : false;
      return cell(fish, sharkIsHere ? shark : null, differs, words);
    });
    return element("tr", {}, ...cells);
  });
  return element("table", { id }, element("caption", {}, caption), element("tbody", {}, ...rows));
}

/**
 * @param {Finding} finding
 * @param {Words} words
 * @param {() => void} goThere takes the replay back to the finding's step
 */
export function comparison(finding, words, goThere) {
  const { explanation, expected, got } = finding;
  const pair = element("div", { id: "pair" });
  if (expected) pair.append(table("expected", expected.board, finding, words));
  if (got) pair.append(table("got", got, finding, words));
  const text = element("p", {}, explanation);
  if (!pair.hasChildNodes()) return [text];
  return [text, pair, element("button", { onclick: goThere }, words.toFinding)];
}
