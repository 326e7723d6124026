#include "support/unit.h"

#include "base/sentence.h"
#include "judge/verdict/generator.h"
#include "judge/verdict/mistakes.h"
#include "judge/verdict/suite.h"
#include "judge/verdict/verdict.h"

#include <stdio.h>
#include <string.h>

static model_program program_with(const char *code) {
    for (int i = 0; i < MISTAKE_COUNT; i++) {
        if (strcmp(MISTAKES[i].code, code) == 0) {
            return (model_program){1, {&MISTAKES[i]}, MISTAKES[i].styles[0]};
        }
    }
    ck_abort_msg("no mistake is called %s", code);
    return (model_program){0};
}

static const char *on_the_samples(const model_program *program) {
    static char text[64];
    int got[SUITE_SAMPLES];
    for (int i = 0; i < SUITE_SAMPLES; i++) {
        got[i] = model_run(program, &SUITE[i].board).output;
    }
    snprintf(text, sizeof text, "%d %d %d %d", got[0], got[1], got[2], got[3]);
    return strcmp(text, "33 43 76 39") == 0 ? "passes" : text;
}

static int failures_in_10000(const model_program *program) {
    board_generator generator = generator_start(1, PROFILE_UNIFORM);
    int failures = 0;
    for (int i = 0; i < 10000; i++) {
        teenshark_position board = generator_next(&generator);
        failures += model_run(program, &board).output != judge_number(&board, 0).expected;
    }
    return failures;
}

/* Measured with separate models on 300,000 uniform boards. A rate of 0 is not checked. */
static const struct {
    const char *code;
    const char *samples;
    double one_in;
} KNOWN[] = {
    {"clockwise", "30 73 60 78", 3},
    {"turn_not_kept", "35 31 46 39", 3},
    {"turn_not_kept_into_empty", "passes", 11},
    {"turns_accumulate", "33 31 48 27", 3},
    {"empty_blocks", "33 35 106 109", 4},
    {"stops_at_empty", "33 31 54 39", 8},
    {"range1", "25 31 50 22", 3},
    {"range2", "passes", 11},
    {"greedy", "33 31 28 39", 4},
    {"directions_shared", "103 88 79 69", 3},
    {"empty_line_unscored", "passes", 0},
    {"crash_without_move", "passes", 1.6},
    {"fish_16_still", "33 43 66 41", 0},
    /* These follow from the samples' first fish: 7, 16, 12 and 2, none facing 8. */
    {"first_fish_twice", "40 59 88 41", 1},
    {"first_fish_unscored", "26 27 64 37", 1},
    {"direction_8_index", "passes", 8},
};

START_TEST(models_give_the_known_outputs) {
    model_program program = program_with(KNOWN[_i].code);
    ck_assert_str_eq(on_the_samples(&program), KNOWN[_i].samples);
    if (KNOWN[_i].one_in > 0) {
        /* The known rates are rounded, and this sample is smaller. */
        ck_assert_double_eq_tol(10000.0 / failures_in_10000(&program), KNOWN[_i].one_in,
                                KNOWN[_i].one_in / 5);
    }
}

START_TEST(the_rarest_mistake_matches_a_real_program) {
    model_program program = program_with("empty_line_unscored");
    teenshark_position board =
        board_of("16 6 2 7 13 6 1 5 15 3 6 8 9 8 14 1 10 5 11 7 8 8 3 1 12 5 4 3 7 8 5 8");
    ck_assert_int_eq(model_run(&program, &board).output, 42);
    board = board_of("5 6 6 8 3 2 4 8 15 4 1 4 10 1 7 2 8 5 11 7 2 8 9 3 13 4 16 7 14 7 12 2");
    ck_assert_int_eq(model_run(&program, &board).output, 50);
}

START_TEST(every_style_is_right_without_a_mistake) {
    uint64_t seed = 1;
    for (unsigned i = 0; i < 20000; i++) {
        teenshark_position board = random_board(&seed, i % 11 != 0);
        model_outcome outcome = model_run(&(model_program){.style = i % STYLE_COUNT}, &board);
        if (outcome.ending != MODEL_PRINTS || outcome.output != reference_answer(&board)) {
            ck_abort_msg("board %u differs", i);
        }
    }
}

START_TEST(rounds_measure_the_game_tree) {
    teenshark_position board =
        board_of("7 5 8 8 3 2 6 6 4 3 10 7 2 3 9 1 12 2 11 7 13 1 1 6 14 2 15 3 5 2 16 8");
    ck_assert_int_eq(model_run(&(model_program){0}, &board).rounds, 292);
    ck_assert_int_eq(model_tree_size(&board, 1000), 292);
    ck_assert_int_eq(model_tree_size(&board, 10), 10);
}

/* Pairs reach states that no one designed, so this is also where the sanitizers look. */
START_TEST(every_pair_ends_in_every_style) {
    board_generator generator = generator_start(1, PROFILE_LONG);
    for (int i = 0; i < MISTAKE_COUNT; i++) {
        for (int j = i + 1; j < MISTAKE_COUNT; j++) {
            teenshark_position board = generator_next(&generator);
            for (int k = 0; k < MODEL_MAX_STYLES * MODEL_MAX_STYLES; k++) {
                unsigned style = MISTAKES[i].styles[k / MODEL_MAX_STYLES] |
                                 MISTAKES[j].styles[k % MODEL_MAX_STYLES];
                model_program pair = {2, {&MISTAKES[i], &MISTAKES[j]}, style};
                ck_assert_int_le(model_run(&pair, &board).rounds, 5000);
            }
        }
    }
}

static void eat_for_ever(model_round *round) {
    round->sea->grid[1] = 1;
    round->line[0] = round->line[1] = 1;
    round->reach = 1;
}

static void branch_for_long(model_round *round) {
    eat_for_ever(round);
    round->reach = round->meals < 50 ? 2 : 0;
}

START_TEST(no_hook_can_make_a_model_run_for_ever) {
    const mistake deep = {.hooks = {[AT_CHOICE] = eat_for_ever}};
    const mistake wide = {.hooks = {[AT_CHOICE] = branch_for_long}};
    const teenshark_position *board = &SUITE[0].board;
    ck_assert_int_eq(model_run(&(model_program){1, {&deep}, 0}, board).ending, MODEL_CRASHES);
    ck_assert_int_eq(model_run(&(model_program){1, {&wide}, 0}, board).ending, MODEL_GIVES_UP);
}

START_TEST(the_manual_lists_the_catalogue) {
    const char *manual = read_case("../../docs/judging.md", NULL);
    int rows = 0;
    const char *table = strstr(manual, "## The catalogue");
    for (const char *at = table; (at = strstr(at + 1, "\n| `")) != NULL;) {
        rows++;
    }
    for (int i = 0; i < MISTAKE_COUNT; i++) {
        model_program program = program_with(MISTAKES[i].code);
        buffer words = {0};
        say(&words, LANGUAGE_EN, sentence_for("mistake", MISTAKES[i].code), NULL);
        const char *text = words.data;
        char row[400];
        snprintf(row, sizeof row, "| `%s` | %.*s | %s | %d |", MISTAKES[i].code,
                 (int)strcspn(text, "."), text, on_the_samples(&program),
                 failures_in_10000(&program));
        ck_assert_msg(strstr(table, row) != NULL, "docs/judging.md needs this row:\n%s", row);
        buffer_free(&words);
    }
    ck_assert_int_eq(rows, MISTAKE_COUNT);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, models_give_the_known_outputs, 0, COUNT(KNOWN));
    tcase_add_test(tests, the_rarest_mistake_matches_a_real_program);
    tcase_add_test(tests, every_style_is_right_without_a_mistake);
    tcase_add_test(tests, rounds_measure_the_game_tree);
    tcase_add_test(tests, every_pair_ends_in_every_style);
    tcase_add_test(tests, no_hook_can_make_a_model_run_for_ever);
    tcase_add_test(tests, the_manual_lists_the_catalogue);
}
