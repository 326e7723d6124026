// The mistakes whose effect depends on how the rest of the program is written, each made in every
// style that the judge models. These are written as learners write them, with shared arrays and
// objects, and borrow nothing from the models. Each takes a board as the API writes it.
const DR = [-1, -1, 0, 1, 1, 1, 0, -1];
const DC = [0, -1, -1, -1, 0, 1, 1, 1];
const SHARK = -2;

const inside = (r, c) => r >= 0 && r < 4 && c >= 0 && c < 4;
const line = (r, c, d) =>
  [1, 2, 3].map((n) => [r + DR[d] * n, c + DC[d] * n]).filter((at) => inside(...at));

function way(r, c, facing, isShark) {
  for (let turns = 0; turns < 8; turns++) {
    const d = (facing + turns) % 8;
    const [nr, nc] = [r + DR[d], c + DC[d]];
    if (inside(nr, nc) && !isShark(nr, nc)) return [nr, nc, d];
  }
  return [];
}

// A grid of [fish, direction] cells, searched for each fish.
function swimCells(grid, isShark) {
  for (let fish = 1; fish <= 16; fish++) {
    const at = grid.flat().findIndex((cell) => cell[0] === fish);
    if (at < 0) continue;
    const [r, c] = [at >> 2, at & 3];
    const [nr, nc, d] = way(r, c, grid[r][c][1], isShark);
    if (d === undefined) continue;
    grid[r][c][1] = d;
    [grid[r][c], grid[nr][nc]] = [grid[nr][nc], grid[r][c]];
  }
}

const deep = (grid) => grid.map((row) => row.map((cell) => [...cell]));
const cellsOf = (board) => board.map((row) => row.map(([fish, d]) => [fish, d - 1]));

// The recursive function eats, and is given a copy or restores a backup.
function calleeEats(options) {
  const { copy = deep, lists, empty = 0, marks, oneBackup, swapsCall, swapsSwim } = options;
  return (board) => {
    let best = 0;
    let backup;
    const hunt = (grid, r, c, score, from, depth) => {
      if (depth > 200) throw new RangeError("too much recursion");
      if (oneBackup) backup = deep(grid);
      else grid = copy(grid);
      const [fish, facing] = grid[r][c];
      best = Math.max(best, (score += fish));
      if (marks) grid[from[0]][from[1]][0] = empty;
      grid[r][c][0] = marks ? SHARK : empty;
      const [sr, sc] = swapsSwim ? [c, r] : [r, c];
      swimCells(grid, (y, x) => (marks ? grid[y][x][0] === SHARK : y === sr && x === sc));
      const d = options.readsLate ? grid[r][c][1] : facing;
      const hasFish = ([y, x]) => grid[y][x][0] > 0;
      for (const at of lists ? line(r, c, d).filter(hasFish) : line(r, c, d)) {
        const [y, x] = swapsCall ? [at[1], at[0]] : at;
        if (lists || hasFish(at)) hunt(grid, y, x, score, [r, c], depth + 1);
      }
      if (oneBackup) grid.splice(0, 4, ...deep(backup));
    };
    hunt(cellsOf(board), 0, 0, 0, [0, 0], 0);
    return best;
  };
}

// A grid of numbers, with an object for each fish. Its cell is trusted only if there is a table.
function swimNumbers({ grid, school }, isShark, { table, stale, movesCells }) {
  for (let n = 1; n <= 16; n++) {
    const at = table ? (school[n].alive ? school[n].at : -1) : grid.flat().indexOf(n);
    if (at < 0) continue;
    const [r, c] = [at >> 2, at & 3];
    const mover = movesCells ? grid[r][c] : n;
    const [nr, nc, d] = way(r, c, school[Math.abs(mover)].d, isShark);
    if (d === undefined) continue;
    const other = grid[nr][nc];
    school[Math.abs(mover)].d = d;
    [grid[r][c], grid[nr][nc]] = [other, mover];
    if (other > 0) school[other].at = at;
    if (other > 0 || !stale) school[n].at = nr * 4 + nc;
  }
}

const copyOf = ({ grid, school }) => ({
  grid: grid.map((row) => [...row]),
  school: school.map((fish) => ({ ...fish })),
});

const RESTORES = {
  all: (sea, own) => Object.assign(sea, own),
  grid: (sea, own) => (sea.grid = own.grid),
  newest: (sea, own, newest) => Object.assign(sea, copyOf(newest)),
  nothing: () => {},
};

// The loop eats, recurses and puts the fish back. The function restores what the swim changed.
function callerEats(options) {
  const { marks, restores = "all", copies, emptiesCursor, swapsCall, movesCells } = options;
  const mark = -17;
  return (board) => {
    const sea = { grid: board.map((row) => row.map(([fish]) => fish)), school: [] };
    board.flat().forEach(([fish, d], at) => (sea.school[fish] = { at, d: d - 1, alive: true }));
    let best = 0;
    let newest;
    const eat = (r, c, left, score) => {
      const before = copies && copyOf(sea);
      const prey = sea.grid[r][c];
      if (options.deadHasNoCell) sea.school[prey].at = -1;
      else sea.school[prey].alive = false;
      if (marks || emptiesCursor) sea.grid[left[0]][left[1]] = 0;
      sea.grid[r][c] = marks ? mark : movesCells ? -prey : 0;
      hunt(...(swapsCall ? [c, r] : [r, c]), sea.school[prey].d, score + prey);
      if (copies) return RESTORES[copies](sea, before);
      if (marks) sea.grid[left[0]][left[1]] = mark;
      sea.grid[r][c] = prey;
      sea.school[prey].alive = true;
    };
    const hunt = (r, c, d, score) => {
      best = Math.max(best, score);
      const own = (newest = copyOf(sea));
      swimNumbers(sea, (y, x) => (marks ? sea.grid[y][x] === mark : y === r && x === c), options);
      for (const [y, x] of line(r, c, d)) {
        if (sea.grid[y][x] > 0) eat(y, x, emptiesCursor ? [y - DR[d], x - DC[d]] : [r, c], score);
      }
      if (!copies) RESTORES[restores](sea, own, newest);
    };
    eat(0, 0, [0, 0], 0);
    return best;
  };
}

const table = true;
const marks = true;
const deadHasNoCell = true;
const LOOPS = [{}, { lists: true }, { lists: true, empty: -1 }];
const LAYOUTS = [{}, { marks }, { table }, { table, marks }];

export const RIGHT = [...LOOPS.map(calleeEats), ...LAYOUTS.map(callerEats)];

export const WRONG = {
  board_shared: [...LOOPS, { marks }].map((o) => calleeEats({ ...o, copy: (grid) => [...grid] })),
  cells_shared: [
    ...LOOPS.map((o) => calleeEats({ ...o, copy: (grid) => grid.map((row) => [...row]) })),
    callerEats({ table, marks, copies: "grid" }),
  ],
  one_backup: [
    ...LOOPS.map((o) => calleeEats({ ...o, oneBackup: true })),
    ...[{}, { table, marks }].map((o) => callerEats({ ...o, restores: "newest" })),
  ],
  restore_rebinds: LAYOUTS.map((o) => callerEats({ ...o, restores: "nothing" })),
  stale_position: [{}, { marks }, { movesCells: true }, { marks, copies: false }, { deadHasNoCell }]
    .map((o) => callerEats({ table, stale: true, copies: "all", ...o })),
  wrong_cell_emptied: LAYOUTS.map((o) => callerEats({ ...o, emptiesCursor: true, copies: "all" })),
  shark_transposed: [
    calleeEats({ swapsSwim: true }),
    callerEats({ swapsCall: true }),
    ...LOOPS.slice(1).map((o) => calleeEats({ ...o, swapsCall: true })),
    calleeEats({ swapsSwim: true, readsLate: true }),
  ],
};
