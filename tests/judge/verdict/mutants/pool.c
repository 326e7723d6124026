#include "judge/verdict/mutants/pool.h"

#include "judge/verdict/mutants/tree.h"
#include "support/reference/boards.h"

#include <stdlib.h>

enum { BOARDS_PER_WALK = 20, STEPS_PER_BOARD = 150, WARM_UP_STEPS = 3000 };

/* The board with one small random change. */
static teenshark_position nudge(const teenshark_position *board, uint64_t *seed) {
    teenshark_position next = *board;
    teenshark_cell *one = &next.cells[random_below(seed, TEENSHARK_CELLS)];
    teenshark_cell *other = &next.cells[random_below(seed, TEENSHARK_CELLS)];
    int change = random_below(seed, 4);
    if (change < 2) {
        one->direction = turned(one->direction, 1 + random_below(seed, 7));
        return next;
    }
    /* Fish with adjacent numbers can often trade places in the order and leave the game alike. */
    for (int i = 0; change == 2 && i < TEENSHARK_CELLS; i++) {
        other = next.cells[i].fish == one->fish + 1 ? &next.cells[i] : other;
    }
    uint8_t fish = one->fish;
    one->fish = other->fish;
    other->fish = fish;
    return next;
}

/* Aims of 1 to 16 are lengths. The others are a large tree, and a best line that a search meets
 * after a nearly perfect game. */
enum { LARGE = TEENSHARK_CELLS + 1, CLOSE };

static int fitness(const teenshark_position *board, int aim) {
    static tree games;
    grow_tree(&games, board);
    switch (aim) {
    case LARGE:
        return games.size / 16;
    case CLOSE:
        return (games.beaten + games.answer) / 3;
    default:
        return -abs(games.length - aim);
    }
}

static void walk(teenshark_position *board, int aim, int steps, uint64_t *seed) {
    int height = fitness(board, aim);
    for (int step = 0; step < steps; step++) {
        teenshark_position next = nudge(board, seed);
        int next_height = fitness(&next, aim);
        if (next_height >= height) {
            *board = next;
            height = next_height;
        }
    }
}

void fill_pool(teenshark_position *pool, int size, uint64_t seed) {
    static const int aims[] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10,    11,    12,
                               13, 14, 15, 16, 13, 14, 15, 16, 16, LARGE, LARGE, CLOSE};
    teenshark_position board = {0};
    for (int i = 0; i < size; i++) {
        int aim = aims[i / BOARDS_PER_WALK % (int)(sizeof aims / sizeof aims[0])];
        if (i % BOARDS_PER_WALK == 0) {
            board = random_board(&seed, true);
            walk(&board, aim, WARM_UP_STEPS, &seed);
        }
        walk(&board, aim, STEPS_PER_BOARD, &seed);
        pool[i] = board;
    }
}

void mark_killed(const teenshark_position *boards, int board_count, const mutant *mutants,
                 int mutant_count, bool *killed) {
    static tree games;
    for (int board = 0; board < board_count; board++) {
        grow_tree(&games, &boards[board]);
        for (int i = 0; i < mutant_count; i++) {
            killed[i] = killed[i] || kills(&games, &mutants[i]);
        }
    }
}
