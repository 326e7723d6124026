/* The measurement means something only if the mutants are the mistakes that they claim to be. */
#include "support/unit.h"

#include "judge/verdict/mutants/tree.h"
#include "judge/verdict/suite.h"

START_TEST(a_mutant_with_no_fault_is_right) {
    static tree games;
    /* There is no such fish, so this takes the faulty paths without making the fault. */
    const mutant dormant = {.kind = {.fault = STAYS}, .scope = IN_FISH, .place = 17};
    const kind no_shortcuts[] = {{.fault = BEAM, .amount = MAX_NODES},
                                 {.fault = LOOKAHEAD, .amount = TEENSHARK_CELLS},
                                 {.fault = BOUND_PER_FISH, .amount = TEENSHARK_CELLS}};
    uint64_t seed = 2;
    for (int i = 0; i < 5000; i++) {
        teenshark_position board = random_board(&seed, true);
        int answer = reference_answer(&board);
        grow_tree(&games, &board);
        if (games.answer != answer || hunt(&board, &dormant) != answer ||
            take_shortcut(&games, &no_shortcuts[i % COUNT(no_shortcuts)]) != answer) {
            ck_abort_msg("board %d differs", i);
        }
    }
}

/* What programs with these mistakes print for the samples. */
static const struct {
    mutant rules;
    int outputs[SUITE_SAMPLES];
} KNOWN[] = {
    {{.kind = {.fault = CLOCKWISE}}, {30, 73, 60, 78}},
    {{.kind = {.fault = TURN_NOT_KEPT}}, {35, 31, 46, 39}},
    {{.kind = {.fault = TURN_NOT_KEPT_INTO_EMPTY}}, {33, 43, 76, 39}},
    {{.kind = {.fault = TURNS_ACCUMULATE}}, {33, 31, 48, 27}},
    {{.kind = {.fault = EMPTY_BLOCKS}}, {33, 35, 106, 109}},
    {{.kind = {.fault = STOPS_AT_GAPS, .amount = 1}}, {33, 31, 54, 39}},
    {{.kind = {.fault = RANGE, .amount = 1}}, {25, 31, 50, 22}},
    {{.kind = {.fault = GREEDY}}, {33, 31, 28, 39}},
    {{.kind = {.fault = DIRECTIONS_SHARED}}, {103, 88, 79, 69}},
    {{.kind = {.fault = STAYS}, .scope = IN_FISH, .place = 16}, {33, 43, 66, 41}},
};

START_TEST(mutants_print_what_real_mistakes_do) {
    for (int i = 0; i < SUITE_SAMPLES; i++) {
        ck_assert_int_eq(hunt(&SUITE[i].board, &KNOWN[_i].rules), KNOWN[_i].outputs[i]);
    }
}

START_TEST(an_empty_line_goes_unscored) {
    const mutant rules = {.kind = {.fault = ROOM_UNSCORED, .amount = 3}};
    teenshark_position board =
        board_of("16 6 2 7 13 6 1 5 15 3 6 8 9 8 14 1 10 5 11 7 8 8 3 1 12 5 4 3 7 8 5 8");
    ck_assert_int_eq(hunt(&board, &rules), 42);
}

START_TEST(the_suite_kills_every_kind_that_it_was_chosen_for) {
    static mutant mutants[MAX_MUTANTS];
    static tree games;
    for (int i = 0, count = list_mutants(mutants); i < count; i++) {
        if (mutants[i].scope != EVERYWHERE || mutants[i].role == HELD_OUT_KIND) {
            continue;
        }
        int boards = 0;
        for (size_t j = 0; j < SUITE_SIZE; j++) {
            grow_tree(&games, &SUITE[j].board);
            boards += kills(&games, &mutants[i]);
        }
        ck_assert_msg(boards >= (mutants[i].role == CATALOGUED ? 3 : 1), "%d boards catch %s",
                      boards, mutants[i].kind.text);
    }
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_mutant_with_no_fault_is_right);
    tcase_add_loop_test(tests, mutants_print_what_real_mistakes_do, 0, COUNT(KNOWN));
    tcase_add_test(tests, an_empty_line_goes_unscored);
    tcase_add_test(tests, the_suite_kills_every_kind_that_it_was_chosen_for);
}
