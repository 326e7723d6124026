#include "suite/pool.h"

#include "reference/boards.h"
#include "suite/tree.h"

#include <limits.h>
#include <stdlib.h>

enum { BOARDS_PER_WALK = 20, STEPS_PER_BOARD = 150, WARM_UP_STEPS = 3000 };

teenshark_position nudge(const teenshark_position *board, uint64_t *seed) {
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
 * after a nearly perfect game, after a position that looks like one of its own, or very late. */
enum { LARGE = TEENSHARK_CELLS + 1, CLOSE, LOOKALIKE, LATE };

/* How two positions differ, the directions of the fish apart. */
static int differences(const game *a, const game *b) {
    int count =
        (a->shark != b->shark) + (a->facing != b->facing) + __builtin_popcount(a->eaten ^ b->eaten);
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        count += a->fish[cell] != b->fish[cell];
    }
    return count;
}

static int nearest_lookalike(const tree *games) {
    int nearest = INT_MAX;
    for (int own = games->nodes[games->last].parent; own != ROOT; own = games->nodes[own].parent) {
        for (int other = 0; other < own; other++) {
            if (games->nodes[other].after.round == games->nodes[own].after.round) {
                int count = differences(&games->nodes[other].after, &games->nodes[own].after);
                nearest = count < nearest ? count : nearest;
            }
        }
    }
    return nearest;
}

static int fitness(const teenshark_position *board, int aim) {
    static tree games;
    grow_tree(&games, board);
    switch (aim) {
    case LARGE:
        return games.size / 16;
    case CLOSE:
        return (games.beaten + games.answer) / 3;
    case LOOKALIKE:
        return games.unique ? -nearest_lookalike(&games) : INT_MIN;
    case LATE:
        return games.unique ? games.last : INT_MIN;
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

teenshark_position lookalike_board(uint64_t seed) {
    teenshark_position board;
    do {
        board = random_board(&seed, true);
        walk(&board, LOOKALIKE, WARM_UP_STEPS, &seed);
    } while (fitness(&board, LOOKALIKE) < 0);
    return board;
}

teenshark_position late_board(uint64_t seed) {
    /* clang-format off */
    teenshark_position board = {.cells = {{7,5}, {8,8}, {3,2}, {6,6}, {4,3}, {10,7}, {2,3}, {9,1},
                                 {12,2}, {11,7}, {13,1}, {1,6}, {14,2}, {15,3}, {5,2}, {16,8}}};
    /* clang-format on */
    walk(&board, LATE, WARM_UP_STEPS, &seed);
    return board;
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
