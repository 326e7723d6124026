// Two right programs as learners write them, and the one-line edits that break them. They borrow
// nothing from the models. Each takes a board as the API writes it.
import assert from "node:assert/strict";

const COMMON = `
  const DR = [-1, -1, 0, 1, 1, 1, 0, -1], DC = [0, -1, -1, -1, 0, 1, 1, 1];
  const inside = (r, c) => r >= 0 && r < 4 && c >= 0 && c < 4;
  const copy = (rows) => rows.map((row) => row.map((cell) => cell.slice()));
  const index = (d) => { if (d > 7) throw new RangeError("index out of range"); return d; };
  let best = 0;`;

// A grid of [fish, direction], in which an eaten fish is 0. The shark's cell is a parameter.
const PAIRS = `${COMMON}
  let grid = board.map((row) => row.map(([fish, d]) => [fish, d - 1]));
  function swim(sr, sc) {
    for (let fish = 1; fish <= 16; fish++) {
      const at = grid.flat().findIndex((cell) => cell[0] === fish), r = at >> 2, c = at & 3;
      if (at < 0) continue;
      for (let i = 0; i < 8; i++) {
        const d = (grid[r][c][1] + i) % 8, nr = r + DR[d], nc = c + DC[d];
        if (inside(nr, nc) && (nr !== sr || nc !== sc)) {
          grid[r][c][1] = d;
          [grid[r][c], grid[nr][nc]] = [grid[nr][nc], grid[r][c]];
          break;
        }
      }
    }
  }
  function hunt(r, c, score, meals) {
    const backup = copy(grid);
    let [fish, facing] = grid[r][c];
    grid[r][c][0] = 0;
    score += fish;
    best = Math.max(best, score);
    swim(r, c);
    for (let n = 1; n <= 3; n++) {
      const nr = r + DR[index(facing)] * n, nc = c + DC[facing] * n;
      if (!inside(nr, nc)) break;
      if (grid[nr][nc][0] > 0) hunt(nr, nc, score, meals + 1);
    }
    grid = backup;
  }
  hunt(0, 0, 0, 1);
  return best;`;

// A grid of numbers with -1 for the shark, and a table of [row, column, direction, eaten].
const TABLE = `${COMMON}
  let grid = board.map((row) => row.map(([fish]) => fish)), table = [[]];
  board.flat().forEach(([fish, d], at) => (table[fish] = [at >> 2, at & 3, d - 1, false]));
  function swim(fish) {
    const own = table[fish], [r, c] = own;
    for (let i = 0; i < 8; i++, own[2] = (own[2] + 1) % 8) {
      const nr = r + DR[own[2]], nc = c + DC[own[2]];
      if (!inside(nr, nc) || grid[nr][nc] === -1) continue;
      const other = grid[nr][nc];
      if (other > 0) table[other].splice(0, 2, r, c);
      own.splice(0, 2, nr, nc);
      grid[r][c] = other, grid[nr][nc] = fish;
      return;
    }
  }
  function hunt(r, c, fromRow, fromColumn, score) {
    const backup = copy([grid, table]);
    const prey = grid[r][c], facing = table[prey][2];
    grid[fromRow][fromColumn] = 0;
    grid[r][c] = -1, table[prey][3] = true;
    best = Math.max(best, score += prey);
    for (let fish = 1; fish <= 16; fish++) if (!table[fish][3]) swim(fish);
    for (let nr = r + DR[facing], nc = c + DC[facing]; inside(nr, nc); ) {
      if (grid[nr][nc] > 0) hunt(nr, nc, r, c, score);
      nr += DR[facing], nc += DC[facing];
    }
    [grid, table] = backup;
  }
  hunt(0, 0, 0, 0, 0);
  return best;`;

/** The program after each [old, new] replacement. */
function edited(source, ...edits) {
  for (const [old, replacement] of edits) {
    assert.ok(source.includes(old), old);
    source = source.replace(old, replacement);
  }
  return new Function("board", source);
}

export const pairs = (...edits) => edited(PAIRS, ...edits);
const table = (...edits) => edited(TABLE, ...edits);
const after = (old, more) => [old, `${old} ${more}`];

const AVOIDS = " && (nr !== sr || nc !== sc)";
const SWAP = "[grid[r][c], grid[nr][nc]] = [grid[nr][nc], grid[r][c]];";
const SCORE = "best = Math.max(best, score);";
const FROM_1 = ["[fish, d - 1]", "[fish, d]"];

export const UNEDITED = [pairs(), table()];

export const SLIPS = {
  shark_ignored: [
    pairs([AVOIDS, ""]),
    pairs([AVOIDS, ""], after("swim(r, c);", "facing = grid[r][c][1];")),
    pairs([AVOIDS, ""], after("swim(r, c);", "grid[r][c][0] = 0;")),
    table([" || grid[nr][nc] === -1", ""]),
  ],
  first_cell_avoided: [
    pairs(["swim(r, c);", "swim(0, 0);"]),
    table(["grid[fromRow][fromColumn] = 0;", "if (fromRow || fromColumn) $&"]),
  ],
  ends_beside_empty: [pairs(after(") break;", "if (n === 1 && grid[nr][nc][0] === 0) break;"))],
  backup_after_meal: [
    pairs(["const backup = copy(grid);", ""], after("score += fish;", "let backup = copy(grid);")),
    table(
      ["const backup = copy([grid, table]);", ""],
      after("score += prey);", "const backup = copy([grid, table]);"),
    ),
  ],
  sixteenth_meal_unscored: [pairs([SCORE, "if (meals < 16) $&"])],
  // An eaten fish keeps its number, and the mark is the third field of its cell.
  eaten_mark_swapped: [
    pairs(
      ["grid[r][c][0] = 0;", "grid[r][c][2] = true;"],
      ["at < 0", "grid[r][c][2]"],
      ["grid[nr][nc][0] > 0", "!grid[nr][nc][2]"],
      after(SWAP, "[grid[r][c][2], grid[nr][nc][2]] = [grid[nr][nc][2], grid[r][c][2]];"),
    ),
  ],
  stops_at_eaten: [
    pairs(["(at < 0) continue", "(at < 0) break"]),
    table(["if (!table[fish][3]) swim", "if (table[fish][3]) break; else swim"]),
  ],
  row_and_column_avoided: [pairs(["sr || nc", "sr && nc"])],
  directions_not_swapped: [
    pairs([SWAP, "[grid[r][c][0], grid[nr][nc][0]] = [grid[nr][nc][0], grid[r][c][0]];"]),
    table(
      after("own.splice(0, 2, nr, nc);", "if (other) [own[2], him[2]] = [him[2], own[2]];"),
      after("const other = grid[nr][nc];", "const him = table[other];"),
    ),
  ],
  directions_from_1: [
    pairs(FROM_1, after("score += fish;", "facing %= 8;")),
    pairs(FROM_1),
    pairs(FROM_1, after("(at < 0) continue;", "index(grid[r][c][1]);")),
  ],
  best_overwritten: [pairs([SCORE, "best = score;"])],
  score_leaks: [
    pairs(["hunt(nr, nc, score, meals + 1);", "{ $& score += grid[nr][nc][0]; }"]),
    pairs(after("let best = 0;", "let score = 0;"), ["r, c, score, meals", "r, c, _, meals"]),
  ],
  zero_without_move: [pairs([SCORE, "if (meals > 1) $&"])],
};
