/* Every board that a right program can hold: each moment of each round of the game tree. */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_TREE_H
#define TEENSHARK_JUDGE_DIAGNOSE_TREE_H

#include <teenshark/teenshark.h>

#include <stdbool.h>

enum { NO_CELL = -1 };

typedef uint32_t fish_set; /* bit n stands for fish n */
typedef uint32_t cell_set; /* and for cell n */

/* The cells at one moment. Many programs leave an eaten fish on the board, where the others push it
 * about as they would an empty cell. So it stays here too, with direction 0. */
typedef struct {
    teenshark_cell cells[TEENSHARK_CELLS];
} moment;

/* A board as printed. A cell with any mark has fish 0, and a direction that isn't known is 0. */
typedef moment picture;

typedef struct {
    int parent;
    teenshark_round play;
    fish_set alive;
    uint8_t eaten_at[TEENSHARK_CELLS]; /* the last fish eaten in each cell, or 0 */
    moment moments[TEENSHARK_CELLS];   /* after the meal, then after each fish's swim */
} game_round;

/* Rounds stand in depth-first order. The first is the start, in which nothing is eaten. */
enum { START = 0, FIRST_ROUND = 1, NO_ROUND = -1 };
typedef struct {
    int count;
    game_round *rounds; /* to be freed */
} game_tree;

/* When `step` fish of a round have swum. */
typedef struct {
    int round;
    int step;
} game_point;

bool grow_tree(game_tree *tree, const teenshark_position *board);

/* A round before the first, whose one moment is the position. */
game_round starting_round(const teenshark_position *position);

/* Plays on from a round with a jump to any cell, legal or not. The parent is left as NO_ROUND. */
game_round round_after(const game_round *before, int cell);

/* The position when `step` fish have swum. */
teenshark_position position_at(const game_round *round, int step);

static inline uint32_t only(int member) {
    return (uint32_t)1 << member;
}

static inline int size_of(uint32_t set) {
    return __builtin_popcount(set);
}

/* The set must not be empty. */
static inline int lowest_of(uint32_t set) {
    return __builtin_ctz(set);
}

static inline int highest_of(uint32_t set) {
    return 31 - __builtin_clz(set);
}

static inline int last_step(const game_round *round) {
    return round->play.swim_count;
}

/* NO_CELL at the start. */
static inline int shark_of(const game_round *round) {
    return round->play.eaten.cell;
}

fish_set fish_in(const picture *board);

/* The fish that are in more than one cell. */
fish_set doubles_in(const picture *board);

/* The cells in which two pictures have different fish. */
cell_set changes_between(const picture *one, const picture *other);

/* Whether the set is two cells, side by side or corner to corner. */
bool are_neighbours(cell_set cells);

/* The first cell with the fish, or NO_CELL. */
int cell_with(const moment *board, int fish);

/* The direction of a fish that is on the board. */
static inline int direction_of(const moment *board, int fish) {
    return board->cells[cell_with(board, fish)].direction;
}

/* Whether a picture may show that fish, or a mark, in a cell. The shark's may hold anything. */
static inline bool may_show(const game_round *round, int step, int cell, int fish) {
    teenshark_cell right = round->moments[step].cells[cell];
    if (fish == right.fish || cell == shark_of(round)) {
        return true;
    }
    return right.direction == 0 && (fish == 0 || fish == round->eaten_at[cell]);
}

/* Whether the picture has the fish where they are at that step. Directions are not compared. Before
 * any swim, a board on which the prey is still there shows the round before. */
bool shows(const picture *board, const game_round *round, int step);

/* The same for the swap after that step, caught half way: its two cells hold either fish or none.
 */
bool shows_swap(const picture *board, const game_round *round, int step);

/* The cells that keep a picture from showing a step. */
cell_set cells_wrong(const picture *board, const game_round *round, int step);

#endif
