/* Each symptom shows when it should, and only then. The wrong programs are the suite's mutants. */
#include "support/unit.h"

#include "base/sentence.h"
#include "judge/verdict/mutants/tree.h"
#include "judge/verdict/report.h"
#include "judge/verdict/suite.h"

#include <stdio.h>
#include <string.h>

enum { BOARDS = 64, MANY = 10000 };

static judge_result results[MANY];

/* Such as "loses_lines near_mistake:range2". */
static const char *symptoms_of(size_t count) {
    static char text[200];
    judge_report report = report_make(results, count);
    char *end = text;
    *end = '\0';
    for (symptom each = 0; each < SYMPTOM_COUNT; each++) {
        if (report.symptoms[each]) {
            end += sprintf(end, "%s%s", end > text ? " " : "", symptom_code(each));
        }
    }
    if (report.near_mistake != NULL) {
        sprintf(end, ":%s", report.near_mistake->code);
    }
    return text;
}

static void run_mutant(fault flaw, int amount) {
    const mutant rules = {.kind = {.fault = flaw, .amount = amount}};
    for (int i = 0; i < BOARDS; i++) {
        results[i] = judge_number(&SUITE[i].board, hunt(&SUITE[i].board, &rules));
    }
}

static void print_everywhere(const char *before, bool prints_answer, const char *after) {
    for (int i = 0; i < BOARDS; i++) {
        char text[64];
        int length = prints_answer
                         ? snprintf(text, sizeof text, "%s%d%s", before, SUITE[i].answer, after)
                         : snprintf(text, sizeof text, "%s%s", before, after);
        results[i] = judge_output(&SUITE[i].board, text, (size_t)length);
    }
}

static void fail_everywhere(judge_verdict verdict) {
    for (int i = 0; i < BOARDS; i++) {
        results[i] = judge_failure(&SUITE[i].board, verdict);
    }
}

static const struct {
    fault flaw;
    int amount;
    const char *symptoms;
} MUTANTS[] = {
    {NO_FAULT, 0, ""},
    {RANGE, 2, ""}, /* it has a name */
    {PLACES_SHARED, 0, "backtracking"},
    {CELLS_SHARED, 0, "backtracking"},
    {NEAREST_ONLY, 0, "loses_lines"},
    {SKIPS_DISTANCE, 1, "loses_lines"},
    {NO_RETURN, 0, "loses_lines"},
    {STOPS_AT_GAPS, 2, "loses_lines near_mistake:range2"},
    /* Faults of the swim are none of these. */
    {TURNS_BY, 2, ""},
    {WAITS_AT_SHARK, 0, ""},
    {FISH_WRAPS, 0, ""},
    {PARTNER_LOSES_MOVE, 0, ""},
    {CELL_ORDER, 0, ""},
    {DESCENDING, 0, ""},
    {SKIPS_1, 0, ""},
};

START_TEST(a_mutant_shows_the_symptoms_of_its_fault) {
    run_mutant(MUTANTS[_i].flaw, MUTANTS[_i].amount);
    ck_assert_str_eq(symptoms_of(BOARDS), MUTANTS[_i].symptoms);
    ck_assert_str_eq(symptoms_of(9), "");
}

START_TEST(repeats_of_a_board_are_no_evidence) {
    run_mutant(NEAREST_ONLY, 0);
    for (int i = 0; i < BOARDS; i++) {
        results[i] = results[BOARDS - 1];
    }
    ck_assert_int_ne(results[0].verdict, VERDICT_ACCEPTED);
    ck_assert_str_eq(symptoms_of(BOARDS), "");
}

START_TEST(one_output_can_rule_a_symptom_out) {
    /* On sample 1 the lines score 7, 15, 19, 22, 25 and 33, and the nearest fish give 25. */
    run_mutant(NEAREST_ONLY, 0);
    results[0] = judge_number(&SUITE[0].board, 19);
    ck_assert_str_eq(symptoms_of(BOARDS), "loses_lines");
    results[0] = judge_number(&SUITE[0].board, 20);
    ck_assert_str_eq(symptoms_of(BOARDS), "");

    run_mutant(PLACES_SHARED, 0);
    results[0] = judge_number(&SUITE[0].board, 25);
    ck_assert_str_eq(symptoms_of(BOARDS), "backtracking");
    results[0] = judge_number(&SUITE[0].board, 24);
    ck_assert_str_eq(symptoms_of(BOARDS), "");
}

/* Makes every nth wrong number one that no model gives. */
static void spoil_wrong_numbers(int nth) {
    for (int i = 0, wrong = 0; i < BOARDS; i++) {
        if (results[i].verdict != VERDICT_ACCEPTED && ++wrong % nth == 0) {
            results[i] = judge_number(&SUITE[i].board, -5);
        }
    }
}

START_TEST(a_near_mistake_gives_nine_wrong_numbers_in_ten) {
    run_mutant(CLOCKWISE, 0);
    spoil_wrong_numbers(10);
    ck_assert_str_eq(symptoms_of(BOARDS), "near_mistake:clockwise");
    run_mutant(CLOCKWISE, 0);
    spoil_wrong_numbers(8);
    ck_assert_str_eq(symptoms_of(BOARDS), "");
}

/* In a game of one meal, two mistakes print 0. */
START_TEST(no_mistake_is_near_if_another_is_close) {
    uint64_t seed = 1;
    for (int i = 0; i < 20; i++) {
        teenshark_position board = random_board(&seed, false);
        board.cells[0].direction = 1;
        results[i] = judge_number(&board, i == 0 ? -5 : 0);
    }
    ck_assert_str_eq(symptoms_of(20), "");
}

START_TEST(an_output_is_constant_only_if_all_of_it_is) {
    static const char *const constants[] = {"33", "0", "None", "depth 1\n33\n"};
    for (int i = 0; i < COUNT(constants); i++) {
        print_everywhere(constants[i], false, "");
        ck_assert_str_eq(symptoms_of(BOARDS), "constant_output");
        ck_assert_str_eq(symptoms_of(SUITE_SAMPLES), "constant_output");
        ck_assert_str_eq(symptoms_of(3), "");
    }
    print_everywhere("", true, "\ntook 0 ms");
    ck_assert_str_eq(symptoms_of(BOARDS), "");
    print_everywhere("best: ", true, "");
    ck_assert_str_eq(symptoms_of(BOARDS), "");
}

START_TEST(a_program_never_ran_if_it_always_fails_before_printing) {
    print_everywhere("", false, "");
    ck_assert_str_eq(symptoms_of(BOARDS), "never_ran");
    fail_everywhere(VERDICT_RUNTIME_ERROR);
    ck_assert_str_eq(symptoms_of(BOARDS), "never_ran");
    ck_assert_str_eq(symptoms_of(3), "");
    results[BOARDS - 1] = judge_output(&SUITE[BOARDS - 1].board, "", 0);
    ck_assert_str_eq(symptoms_of(BOARDS), "");

    fail_everywhere(VERDICT_RUNTIME_ERROR);
    for (int i = 0; i < BOARDS; i++) {
        results[i].printed = true;
    }
    ck_assert_str_eq(symptoms_of(BOARDS), "");
    fail_everywhere(VERDICT_TIME_LIMIT);
    ck_assert_str_eq(symptoms_of(BOARDS), "");
}

START_TEST(lines_of_moves_show_no_symptom) {
    const teenshark_move first = {0, MOVE_UNSTATED, MOVE_UNSTATED, MOVE_UNSTATED};
    for (int i = 0; i < BOARDS; i++) {
        results[i] = judge_moves(&SUITE[i].board, &first, 1);
    }
    ck_assert_str_eq(symptoms_of(BOARDS), "");
}

/* The last board has the largest tree known, and a line that scores 129. */
START_TEST(what_is_too_much_work_to_check_is_not_claimed) {
    run_mutant(NEAREST_ONLY, 0);
    for (int i = BOARDS; i < MANY; i++) {
        results[i] = judge_number(&SUITE[BOARDS - 1].board, 129);
    }
    ck_assert_str_eq(symptoms_of(100), "loses_lines");
    ck_assert_str_eq(symptoms_of(MANY), "");
}

START_TEST(every_symptom_has_a_sentence) {
    ck_assert_int_ne(sentence_for("symptom", symptom_code((symptom)_i)), SAY_NOTHING);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_mutant_shows_the_symptoms_of_its_fault, 0, COUNT(MUTANTS));
    tcase_add_test(tests, repeats_of_a_board_are_no_evidence);
    tcase_add_test(tests, one_output_can_rule_a_symptom_out);
    tcase_add_test(tests, a_near_mistake_gives_nine_wrong_numbers_in_ten);
    tcase_add_test(tests, no_mistake_is_near_if_another_is_close);
    tcase_add_test(tests, an_output_is_constant_only_if_all_of_it_is);
    tcase_add_test(tests, a_program_never_ran_if_it_always_fails_before_printing);
    tcase_add_test(tests, lines_of_moves_show_no_symptom);
    tcase_add_test(tests, what_is_too_much_work_to_check_is_not_claimed);
    tcase_add_loop_test(tests, every_symptom_has_a_sentence, 0, SYMPTOM_COUNT);
}
