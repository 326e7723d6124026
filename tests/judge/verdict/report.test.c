#include "support/unit.h"

#include "judge/verdict/generator.h"
#include "judge/verdict/report.h"
#include "judge/verdict/suite.h"

#include <stdio.h>
#include <string.h>

#define LARGE_TREE "7 5 8 8 3 2 6 6 4 3 10 7 2 3 9 1 12 2 11 7 13 1 1 6 14 2 15 3 5 2 16 8"
#define ONE_MEAL "7 1 8 8 3 2 6 6 4 3 10 7 2 3 9 1 12 2 11 7 13 1 1 6 14 2 15 3 5 2 16 8"

static judge_result results[10000];

/* Such as "greedy range1+clockwise". */
static const char *names(const judge_report *report) {
    static char text[4096];
    char *end = text;
    *end = '\0';
    for (int i = 0; i < report->suspect_count; i++) {
        for (int j = 0; j < report->suspects[i].count; j++) {
            const char *before = j > 0 ? "+" : i > 0 ? " " : "";
            end += sprintf(end, "%s%s", before, report->suspects[i].mistakes[j]->code);
        }
    }
    return text;
}

static const char *named_by(size_t count) {
    judge_report report = report_make(results, count);
    return names(&report);
}

static void give_samples(int first, int second, int third, int fourth) {
    const int outputs[] = {first, second, third, fourth};
    for (int i = 0; i < SUITE_SAMPLES; i++) {
        results[i] = judge_number(&SUITE[i].board, outputs[i]);
    }
}

static judge_result run(const model_program *program, teenshark_position board) {
    model_outcome outcome = model_run(program, &board);
    return outcome.ending == MODEL_CRASHES ? judge_failure(&board, VERDICT_RUNTIME_ERROR)
                                           : judge_number(&board, outcome.output);
}

START_TEST(accepts_a_right_program) {
    give_samples(33, 43, 76, 39);
    judge_report report = report_make(results, 4);
    ck_assert_int_eq(report.verdict, VERDICT_ACCEPTED);
    ck_assert_uint_eq(report.failed, 0);
    ck_assert_ptr_null(report.counterexample);
    ck_assert_str_eq(names(&report), "");
}

START_TEST(shows_the_failure_with_the_smallest_tree) {
    teenshark_position largest = board_of(LARGE_TREE);
    teenshark_position smallest = board_of(ONE_MEAL);
    results[0] = judge_number(&smallest, 7);
    results[1] = judge_number(&largest, 1);
    results[2] = judge_failure(&SUITE[0].board, VERDICT_TIME_LIMIT);
    results[3] = judge_number(&SUITE[0].board, 1);
    results[4] = judge_number(&largest, 1);
    judge_report report = report_make(results, 5);
    ck_assert_ptr_eq(report.counterexample, &results[2]);
    ck_assert_int_eq(report.verdict, VERDICT_TIME_LIMIT);
    ck_assert_uint_eq(report.failed, 4);
}

START_TEST(names_only_what_reproduces_every_output) {
    give_samples(33, 31, 28, 39);
    judge_report report = report_make(results, 4);
    ck_assert_str_eq(names(&report), "greedy");
    ck_assert_uint_eq(report.matched, 2);

    /* Several mistakes say 31 for sample 2, and a passed case rules out some of them. */
    ck_assert_ptr_nonnull(strstr(named_by(2), "stops_at_empty greedy"));
    ck_assert_ptr_null(strstr(named_by(2), "range1"));
    results[0] = results[1];
    ck_assert_ptr_nonnull(strstr(named_by(2), "range1"));

    give_samples(33, 31, 28, 1000);
    ck_assert_str_eq(named_by(4), "");
}

START_TEST(crashes_count_as_outputs) {
    teenshark_position board = board_of(ONE_MEAL);
    give_samples(33, 43, 76, 39);
    results[4] = judge_failure(&board, VERDICT_RUNTIME_ERROR);
    ck_assert_str_eq(named_by(5), "crash_without_move");
    results[2] = judge_number(&SUITE[2].board, 28);
    results[1] = judge_number(&SUITE[1].board, 31);
    ck_assert_str_eq(named_by(5), "greedy+crash_without_move");

    /* A crash is not an output of 0, nor the other way round. */
    results[0] = judge_number(&board, 0);
    ck_assert_str_eq(named_by(1), "first_fish_unscored zero_without_move");
}

START_TEST(a_crash_or_two_are_not_blamed_on_a_pair) {
    for (int i = 0; i < 3; i++) {
        results[i] = judge_failure(&SUITE[0].board, VERDICT_RUNTIME_ERROR);
    }
    ck_assert_str_eq(named_by(1), "");
    ck_assert_str_eq(named_by(3), "");
}

START_TEST(repeats_of_a_board_confirm_nothing) {
    for (size_t boards = 1; boards <= 3; boards++) {
        for (size_t i = 0; i < 9; i++) {
            results[i] = judge_number(&SUITE[i % boards].board, 0);
        }
        ck_assert_uint_eq(report_make(results, 9).matched, boards < 3 ? boards : 9);
    }
}

START_TEST(no_model_explains_a_limit_or_an_output_with_no_number) {
    give_samples(33, 31, 28, 39);
    for (judge_verdict limit = VERDICT_TIME_LIMIT; limit <= VERDICT_OUTPUT_LIMIT; limit++) {
        results[4] = judge_failure(&SUITE[0].board, limit);
        ck_assert_str_eq(named_by(5), "");
    }
    results[4] = judge_output(&SUITE[2].board, "None", 4);
    ck_assert_str_eq(named_by(5), "");
}

static void give_samples_after_a_debug_print(int first, int second, int third, int fourth) {
    const int outputs[] = {first, second, third, fourth};
    for (int i = 0; i < SUITE_SAMPLES; i++) {
        char text[32];
        int length = snprintf(text, sizeof text, "depth 1\n%d\n", outputs[i]);
        results[i] = judge_output(&SUITE[i].board, text, (size_t)length);
    }
}

START_TEST(debug_prints_fail_but_leave_the_name) {
    give_samples_after_a_debug_print(33, 31, 28, 39);
    judge_report report = report_make(results, 4);
    ck_assert_str_eq(names(&report), "greedy");
    ck_assert_uint_eq(report.failed, 4);
    ck_assert_uint_eq(report.matched, 2);
    ck_assert_int_ne(report.counterexample->got, report.counterexample->expected);
}

START_TEST(debug_prints_alone_are_no_mistake) {
    give_samples_after_a_debug_print(33, 43, 76, 39);
    judge_report report = report_make(results, 4);
    ck_assert_int_eq(report.verdict, VERDICT_WRONG_ANSWER);
    ck_assert_ptr_nonnull(report.counterexample);
    ck_assert_str_eq(names(&report), "");
}

START_TEST(lines_of_moves_play_no_part_in_naming) {
    give_samples(33, 31, 28, 39);
    results[4] = judge_moves(&SUITE[0].board, NULL, 0);
    judge_report report = report_make(results, 5);
    ck_assert_str_eq(names(&report), "greedy");
    ck_assert_uint_eq(report.failed, 3);
    ck_assert_uint_eq(report.matched, 2);
    ck_assert_int_eq(report_make(&results[4], 1).suspect_count, 0);
}

/* As the command does: from one failure, run what the report asks for until it asks no more. */
START_TEST(probes_turn_a_guess_into_one_sure_name) {
    model_program program = {1, {&MISTAKES[_i]}, MISTAKES[_i].styles[0]};
    board_generator uniform = generator_start(1, PROFILE_UNIFORM);
    do {
        results[0] = run(&program, generator_next(&uniform));
    } while (results[0].verdict == VERDICT_ACCEPTED);

    size_t count = 1;
    judge_report report = report_make(results, count);
    for (teenshark_position board; report_next_probe(&report, &board);) {
        ck_assert_uint_lt(count, 30);
        results[count++] = run(&program, board);
        report = report_make(results, count);
    }
    ck_assert_str_eq(names(&report), MISTAKES[_i].code);
    ck_assert_uint_ge(report.matched, REPORT_SURE_MATCHES);
}

START_TEST(checks_the_last_of_many_cases) {
    model_program pair = {2, {&MISTAKES[0], &MISTAKES[7]}, 0};
    board_generator generator = generator_start(1, PROFILE_LIVE);
    for (int i = 0; i < COUNT(results); i++) {
        results[i] = run(&pair, generator_next(&generator));
    }
    ck_assert_str_eq(named_by(COUNT(results)), "clockwise+range2");
    teenshark_position board = board_of(ONE_MEAL);
    results[COUNT(results) - 1] = judge_number(&board, 8);
    ck_assert_str_eq(named_by(COUNT(results)), "");
}

/* Limits, so that no work goes into naming. */
START_TEST(sizes_trees_no_further_than_it_must) {
    teenshark_position board = board_of(LARGE_TREE);
    results[0] = judge_failure(&board, VERDICT_TIME_LIMIT);
    for (int i = 1; i < COUNT(results); i++) {
        results[i] = results[0];
    }
    ck_assert_int_eq(report_make(results, COUNT(results)).work, 292);
    results[0].board = board_of(ONE_MEAL);
    ck_assert_int_eq(report_make(results, COUNT(results)).work, COUNT(results));
}

/* Both mistakes fit, but there is only work enough to verify one on so many large trees. */
START_TEST(names_nothing_that_it_had_no_time_to_verify) {
    teenshark_position board = board_of(LARGE_TREE);
    int answer = reference_answer(&board);
    for (int i = 1; i < COUNT(results); i++) {
        results[i] = judge_number(&board, answer);
    }
    board.cells[0].direction = 8;
    results[0] = judge_failure(&board, VERDICT_RUNTIME_ERROR);
    ck_assert_str_eq(named_by(100), "crash_without_move direction_8_index");
    ck_assert_str_eq(named_by(COUNT(results)), "crash_without_move");
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, accepts_a_right_program);
    tcase_add_test(tests, shows_the_failure_with_the_smallest_tree);
    tcase_add_test(tests, names_only_what_reproduces_every_output);
    tcase_add_test(tests, crashes_count_as_outputs);
    tcase_add_test(tests, a_crash_or_two_are_not_blamed_on_a_pair);
    tcase_add_test(tests, repeats_of_a_board_confirm_nothing);
    tcase_add_test(tests, no_model_explains_a_limit_or_an_output_with_no_number);
    tcase_add_test(tests, debug_prints_fail_but_leave_the_name);
    tcase_add_test(tests, debug_prints_alone_are_no_mistake);
    tcase_add_test(tests, lines_of_moves_play_no_part_in_naming);
    tcase_add_loop_test(tests, probes_turn_a_guess_into_one_sure_name, 0, MISTAKE_COUNT);
    tcase_add_test(tests, checks_the_last_of_many_cases);
    tcase_add_test(tests, sizes_trees_no_further_than_it_must);
    tcase_add_test(tests, names_nothing_that_it_had_no_time_to_verify);
}
