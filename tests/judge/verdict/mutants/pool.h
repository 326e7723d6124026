/* Random walks over boards. Uniform boards give short games, so long ones are walked to. */
#ifndef TEENSHARK_TESTS_JUDGE_VERDICT_MUTANTS_POOL_H
#define TEENSHARK_TESTS_JUDGE_VERDICT_MUTANTS_POOL_H

#include "judge/verdict/mutants/mutant.h"

#include <teenshark/teenshark.h>

/* Makes varied boards: of every length of game, mostly long, and some with large trees. */
void fill_pool(teenshark_position *pool, int size, uint64_t seed);

/* Sets `killed` for each mutant that one of the boards kills. Those already set are not run. */
void mark_killed(const teenshark_position *boards, int board_count, const mutant *mutants,
                 int mutant_count, bool *killed);

#endif
