// Korean for what a suite board covers. A wording unknown here falls back on the game's length.
import { DIRECTIONS } from "./en.js";

/** @type {[RegExp, string][]} The first group is a direction, and the second lists things. */
const PATTERNS = [
  [/^the first fish faces (\S+), off the grid$/, "첫 물고기가 {way} 방향의 벽을 향함"],
  [/^ends facing (\S+) with (.+) ahead$/, "{way} 방향에 {things}만 남아 끝남"],
  [/^a jump (\S+) over (.+)$/, "{way} 방향으로 {things} 건너뛰기"],
  [/^a jump (\S+) to the next cell$/, "{way} 방향으로 한 칸 이동"],
];

/** @type {Record<string, string>} */
const THINGS = {
  "the edge": "벽",
  "an empty cell": "빈칸",
  "one empty cell": "빈칸 하나",
  "two empty cells": "빈칸 둘",
  "three empty cells": "빈칸 셋",
  "a fish": "물고기",
  "two fish": "물고기 둘",
};

/**
 * @param {import("./api.js").Test} test
 * @param {string[]} directions their Korean names
 */
export function describeTest({ name, covers }, directions) {
  for (const [pattern, sentence] of PATTERNS) {
    const [, english, listed] = covers.match(pattern) ?? [];
    const way = directions[DIRECTIONS.indexOf(english)];
    const things = listed?.split(" and ").map((thing) => THINGS[thing]) ?? [];
    if (!way || !things.every(Boolean)) continue;
    return `${name}: ${sentence.replace("{way}", way).replace("{things}", things.join(", "))}`;
  }
  return name.replace(/^meals-0?(\d+)\b.*/, "$&: $1마리를 먹는 게임");
}
