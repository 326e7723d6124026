// The code of docs/integrating.md, as modules to run.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { edited, lineOf } from "../../judge/sources.mjs";
import { root } from "../../support/teenshark.mjs";

const guide = readFileSync(join(root, "docs/integrating.md"), "utf8");
export const [shortWay, ownSandbox, showing] = guide.match(/(?<=```javascript\n)[^]*?(?=```)/g);
export const asUrl = (code) => `data:text/javascript,${encodeURIComponent(code)}`;

/** Fish 9 turns once before it looks ahead, and `swapLine` then moves it wrongly. */
export const EARLY_TURN = ["range(8)", "range(fish == 9, 9)"];
export const swapLine = lineOf(edited("shark.py"), "board[r][c], board[nr][nc] =");
