/* Seeded boards. A seed and a profile give the same sequence on every machine and in every
 * release, so nothing that affects it may ever change: add a profile instead. */
#ifndef TEENSHARK_JUDGE_VERDICT_GENERATOR_H
#define TEENSHARK_JUDGE_VERDICT_GENERATOR_H

#include <teenshark/teenshark.h>

#include <stdbool.h>

enum { LONG_GAME_MEALS = 12 };

typedef enum {
    PROFILE_UNIFORM, /* any board */
    PROFILE_LIVE,    /* the first fish faces 5, 6 or 7, so the game goes on */
    PROFILE_LONG     /* the best line has at least LONG_GAME_MEALS meals */
} board_profile;

typedef struct {
    uint64_t state;
    board_profile profile;
} board_generator;

/* Finds the profile called "uniform", "live" or "long". */
bool profile_named(const char *name, board_profile *profile);

board_generator generator_start(uint32_t seed, board_profile profile);

teenshark_position generator_next(board_generator *generator);

/* A seed from the clock, for callers who were given none. */
uint32_t generator_fresh_seed(void);

#endif
