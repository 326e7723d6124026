#include "support/unit.h"

#include "judge/verdict/generator.h"

#include <stdlib.h>

/* People keep seeds, so these must never change. A separate implementation gave them. */
static const struct {
    board_profile profile;
    uint32_t seed;
    uint64_t hash_of_300;
    const char *first;
} FROZEN[] = {
    {PROFILE_UNIFORM, 1U, 0xabf5f1500b9b87dbU,
     "15 8 5 7 6 5 13 1 3 7 12 1 10 8 14 6 2 4 16 5 1 6 9 7 8 2 7 5 11 1 4 5"},
    {PROFILE_UNIFORM, 4294967295U, 0x6ca190a395083510U,
     "5 1 4 6 14 2 7 3 9 4 13 5 8 2 15 8 10 8 1 4 12 7 16 2 3 8 6 1 2 1 11 8"},
    {PROFILE_LIVE, 1U, 0x740f39fa5a2e8ef0U,
     "1 5 9 1 4 2 13 1 2 8 5 7 16 8 15 4 6 2 14 5 10 1 12 6 7 1 8 6 11 8 3 8"},
    {PROFILE_LIVE, 4294967295U, 0xd7e05fbd63facdebU,
     "7 7 6 8 8 7 3 2 4 6 5 1 14 1 10 3 1 3 11 4 13 4 2 3 9 2 12 4 16 3 15 7"},
    {PROFILE_LONG, 1U, 0x7b3597c8574ef63eU,
     "10 7 5 4 16 1 14 3 8 7 9 6 11 3 4 8 13 2 12 3 1 3 15 3 2 6 7 6 3 6 6 7"},
    {PROFILE_LONG, 4294967295U, 0x93c181c5beffb615U,
     "9 5 13 2 12 3 2 4 15 1 10 1 14 4 6 1 3 8 7 5 16 5 1 1 4 7 5 4 11 8 8 5"},
};

START_TEST(seeds_give_the_same_boards_for_ever) {
    board_generator generator = generator_start(FROZEN[_i].seed, FROZEN[_i].profile);
    uint64_t hash = 0;
    for (int i = 0; i < 300; i++) {
        teenshark_position board = generator_next(&generator);
        if (i == 0) {
            teenshark_position first = board_of(FROZEN[_i].first);
            ck_assert_mem_eq(board.cells, first.cells, sizeof first.cells);
        }
        for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
            hash = hash * 1000003 + board.cells[cell].fish * 8U + board.cells[cell].direction;
        }
    }
    ck_assert_uint_eq(hash, FROZEN[_i].hash_of_300);
}

START_TEST(boards_keep_their_profile) {
    board_generator generator = generator_start(7, (board_profile)_i);
    int shortest = TEENSHARK_CELLS;
    for (int i = 0; i < 1000; i++) {
        teenshark_position board = generator_next(&generator);
        teenshark_line line;
        ck_assert_int_eq(board.shark_direction, 0);
        ck_assert_int_eq(teenshark_solve(&board, &line), TEENSHARK_OK);
        shortest = line.length < shortest ? line.length : shortest;
    }
    static const int fewest_meals[] = {1, 2, 12};
    ck_assert_int_eq(shortest, fewest_meals[_i]);
}

START_TEST(uniform_boards_are_uniform) {
    int fish[TEENSHARK_CELLS][TEENSHARK_CELLS] = {0};
    int directions[TEENSHARK_CELLS][TEENSHARK_DIRECTIONS] = {0};
    board_generator generator = generator_start(0, PROFILE_UNIFORM);
    for (int i = 0; i < 160000; i++) {
        teenshark_position board = generator_next(&generator);
        for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
            fish[cell][board.cells[cell].fish - 1]++;
            directions[cell][board.cells[cell].direction - 1]++;
        }
    }
    /* The margins are about five standard deviations. */
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        for (int i = 0; i < TEENSHARK_CELLS; i++) {
            ck_assert_int_lt(abs(fish[cell][i] - 10000), 500);
            ck_assert_int_lt(abs(directions[cell][i / 2] - 20000), 700);
        }
    }
}

START_TEST(profiles_have_names) {
    board_profile profile;
    ck_assert(profile_named("uniform", &profile) && profile == PROFILE_UNIFORM);
    ck_assert(profile_named("live", &profile) && profile == PROFILE_LIVE);
    ck_assert(profile_named("long", &profile) && profile == PROFILE_LONG);
    ck_assert(!profile_named("Long", &profile) && !profile_named("", &profile));
}

START_TEST(fresh_seeds_vary) {
    uint32_t first = generator_fresh_seed();
    bool varies = false;
    for (int i = 0; i < 10000000 && !varies; i++) {
        varies = generator_fresh_seed() != first;
    }
    ck_assert(varies);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, seeds_give_the_same_boards_for_ever, 0, COUNT(FROZEN));
    tcase_add_loop_test(tests, boards_keep_their_profile, PROFILE_UNIFORM, PROFILE_LONG + 1);
    tcase_add_test(tests, uniform_boards_are_uniform);
    tcase_add_test(tests, profiles_have_names);
    tcase_add_test(tests, fresh_seeds_vary);
}
