// A learner's solution that changes one global board and restores it after each branch. Its
// argument names a mistake.
import { readFileSync } from "node:fs";

const mistake = process.argv[2];
const dr = [-1, -1, 0, 1, 1, 1, 0, -1];
const dc = [0, -1, -1, -1, 0, 1, 1, 1];
const numbers = readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let cells = numbers.filter((_, i) => i % 2 === 0);
let directions = [];
cells.forEach((fish, cell) => (directions[fish] = numbers[2 * cell + 1] - 1));
let backup;

function ahead(cell, d, steps) {
  const r = (cell >> 2) + dr[d] * steps;
  const c = (cell & 3) + dc[d] * steps;
  return r >= 0 && r < 4 && c >= 0 && c < 4 ? r * 4 + c : -1;
}

function swim(shark) {
  for (let fish = 1; fish <= 16; fish++) {
    const from = cells.indexOf(fish);
    if (from < 0) continue;
    while ([-1, shark].includes(ahead(from, directions[fish], 1))) {
      directions[fish] = (directions[fish] + 1) % 8;
    }
    const to = ahead(from, directions[fish], 1);
    [cells[from], cells[to]] = [cells[to], fish];
  }
}

function hunt(shark) {
  const fish = cells[shark];
  const d = directions[fish];
  const mine = (backup = [[...cells], [...directions]]);
  cells[shark] = 0;
  swim(shark);
  let best = 0;
  for (let steps = 1; steps <= 3; steps++) {
    const target = ahead(shark, d, steps);
    if (target >= 0 && cells[target]) best = Math.max(best, hunt(target));
  }
  const saved = mistake === "one_backup" ? backup : mine;
  cells = [...saved[0]];
  if (mistake !== "directions_shared") directions = [...saved[1]];
  return fish + best;
}

console.log(hunt(0));
