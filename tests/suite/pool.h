/* Random walks over boards. Uniform boards give short games, so long ones are walked to. */
#ifndef TEENSHARK_TESTS_SUITE_POOL_H
#define TEENSHARK_TESTS_SUITE_POOL_H

#include "suite/mutant.h"

#include <teenshark/teenshark.h>

/* The board with one small random change. Advances the seed. */
teenshark_position nudge(const teenshark_position *board, uint64_t *seed);

/* Makes varied boards: of every length of game, mostly long, and some with large trees. */
void fill_pool(teenshark_position *pool, int size, uint64_t seed);

/* Finds a board on which an earlier line reaches a position of the best one, but with fish that
 * face other ways. These are too rare for the pool's walks to meet. */
teenshark_position lookalike_board(uint64_t seed);

/* Walks from a tree of 292 positions to one whose best line a search meets very late. */
teenshark_position late_board(uint64_t seed);

/* Sets `killed` for each mutant that one of the boards kills. Those already set are not run. */
void mark_killed(const teenshark_position *boards, int board_count, const mutant *mutants,
                 int mutant_count, bool *killed);

#endif
