#include "support/unit.h"

#include "base/sentence.h"
#include "judge/verdict/verdict.h"

#include <stdlib.h>
#include <string.h>

enum { NO_NUMBER = -999 };

#define BYTES(text) text, sizeof(text) - 1

/* Outputs for sample 1, whose answer is 33. */
static const struct {
    const char *output;
    size_t length;
    int64_t got;
    const char *hint;
} OUTPUTS[] = {
    {BYTES("33"), 33, NULL},
    {BYTES("33\n"), 33, NULL},
    {BYTES("\n \t33 \r\n\r\n"), 33, NULL},
    {BYTES("34\n"), 34, NULL},
    {BYTES("3"), 3, NULL},
    {BYTES("0"), 0, NULL},
    {BYTES("-33"), -33, NULL},
    {BYTES("4294967329"), 4294967329, NULL},
    {BYTES(""), NO_NUMBER, "no_output"},
    {BYTES(" \r\n"), NO_NUMBER, "no_output"},
    {BYTES("None\n"), NO_NUMBER, "no_number"},
    {BYTES("-"), NO_NUMBER, "no_number"},
    {BYTES("\xff\xfe\0"), NO_NUMBER, "no_number"},
    {BYTES("[[7, 6], [2, 3]]\n33\n"), 33, "extra_output"},
    {BYTES("answer: 33"), 33, "extra_output"},
    {BYTES("33 33"), 33, "extra_output"},
    {BYTES("3 3"), 3, "extra_output"},
    {BYTES("33\ndone\n"), 33, "extra_output"},
    {BYTES("33."), 33, "extra_output"},
    {BYTES("33\0"), 33, "extra_output"},
    {BYTES("\x1b[33m33\x1b[39m\n"), 33, "extra_output"},
    {BYTES("\x1b[38;5;208m34\x1b[0m\x1b[?25h"), 34, "extra_output"},
    {BYTES("33\x1b[39"), 33, "extra_output"},
    {BYTES("33\x1b"), 33, "extra_output"},
    {BYTES("\x1b[33m"), NO_NUMBER, "no_number"},
    {BYTES("[33]"), 33, "extra_output"},
    {BYTES("033"), 33, "number_format"},
    {BYTES("+33"), 33, "number_format"},
    {BYTES("-0"), 0, "number_format"},
    {BYTES("33.00"), 33, "number_format"},
    {BYTES("33.5"), NO_NUMBER, "number_format"},
    {BYTES("18446744073709551649"), NO_NUMBER, "number_format"},
};

START_TEST(compares_output_as_judges_do) {
    /* An exact copy, so that a sanitizer sees any read past either end. */
    size_t length = OUTPUTS[_i].length;
    char *output = malloc(length > 0 ? length : 1);
    memcpy(output, OUTPUTS[_i].output, length);
    teenshark_position board = board_of(SAMPLE_1);
    judge_result result = judge_output(&board, output, length);
    free(output);

    bool right = OUTPUTS[_i].got == 33 && OUTPUTS[_i].hint == NULL;
    ck_assert_str_eq(verdict_name(result.verdict), right ? "accepted" : "wrong_answer");
    ck_assert_int_eq(result.expected, 33);
    ck_assert_int_eq(result.has_got ? result.got : NO_NUMBER, OUTPUTS[_i].got);
    ck_assert_pstr_eq(hint_code(result.hint), OUTPUTS[_i].hint);
    ck_assert_int_eq(result.move_index, -1);
}

START_TEST(records_crashes_and_limits) {
    static const char *const names[] = {"runtime_error", "time_limit", "memory_limit",
                                        "output_limit"};
    teenshark_position board = board_of(SAMPLE_1);
    judge_result result = judge_failure(&board, (judge_verdict)(VERDICT_RUNTIME_ERROR + _i));
    ck_assert_str_eq(verdict_name(result.verdict), names[_i]);
    ck_assert_int_eq(result.expected, 33);
    ck_assert(!result.has_got);
}

#define AT(cell)                                                                                   \
    { cell, MOVE_UNSTATED, MOVE_UNSTATED, MOVE_UNSTATED }

/* On sample 1 the best line eats 7, 15 and 11. The second meal may also be 12 or 8. */
static const struct {
    int count;
    teenshark_move moves[4];
    int move_index;
    int got;
    const char *hint;
} LINES[] = {
    {3, {{0, 7, 6, 7}, {10, 15, 6, 22}, {15, 11, 7, 33}}, -1, 33, NULL},
    {3, {AT(0), AT(10), AT(15)}, -1, 33, NULL},
    {0, {AT(0)}, 0, 0, "unfinished_line"},
    {2, {AT(0), AT(10)}, 2, 22, "unfinished_line"},
    {2, {AT(10), AT(15)}, 0, 0, "illegal_move"},
    {3, {AT(0), AT(1), AT(10)}, 1, 7, "illegal_move"},
    {2, {AT(0), AT(99)}, 1, 7, "illegal_move"},
    {4, {AT(0), AT(10), AT(15), AT(14)}, 3, 33, "illegal_move"},
    {2, {AT(0), AT(15)}, 1, 15, "losing_move"},
    {3, {AT(0), AT(5), AT(3)}, 1, 19, "losing_move"},
    {3, {AT(0), {10, 14, 6, 22}, AT(15)}, 1, 33, "misstated_move"},
    {3, {AT(0), {10, 15, 5, 22}, AT(15)}, 1, 33, "misstated_move"},
    {3, {AT(0), AT(10), {15, 11, 7, 34}}, 2, 33, "misstated_move"},
};

START_TEST(names_the_first_move_at_fault) {
    teenshark_position board = board_of(SAMPLE_1);
    judge_result result = judge_moves(&board, LINES[_i].moves, LINES[_i].count);
    ck_assert_int_eq(result.verdict, LINES[_i].hint ? VERDICT_WRONG_ANSWER : VERDICT_ACCEPTED);
    ck_assert_int_eq(result.move_index, LINES[_i].move_index);
    ck_assert_int_eq(result.got, LINES[_i].got);
    ck_assert_pstr_eq(hint_code(result.hint), LINES[_i].hint);
}

/* Random games, so that best lines other than the solver's own turn up too. */
START_TEST(accepts_exactly_the_lines_that_reach_the_answer) {
    uint64_t seed = 1;
    int accepted = 0;
    for (int i = 0; i < 5000; i++) {
        teenshark_position board = random_board(&seed, true);
        teenshark_round round = {.after = board};
        teenshark_move moves[TEENSHARK_CELLS];
        teenshark_choices legal;
        int count = 0;
        while (teenshark_legal_moves(&round.after, &legal) == TEENSHARK_OK && legal.count > 0) {
            moves[count] = legal.choices[random_below(&seed, legal.count)].move;
            teenshark_step(&round.after, moves[count++].cell, &round);
        }
        bool best = round.after.score == reference_answer(&board);
        ck_assert_int_eq(judge_moves(&board, moves, count).hint,
                         best ? HINT_NONE : HINT_LOSING_MOVE);
        accepted += best;
    }
    ck_assert(accepted > 100 && accepted < 4900);
}

START_TEST(every_verdict_and_hint_has_a_sentence) {
    for (judge_verdict verdict = 0; verdict <= VERDICT_OUTPUT_LIMIT; verdict++) {
        ck_assert_int_ne(sentence_for("verdict", verdict_name(verdict)), SAY_NOTHING);
    }
    for (judge_hint hint = HINT_NO_OUTPUT; hint <= HINT_UNFINISHED_LINE; hint++) {
        ck_assert_int_ne(sentence_for("hint", hint_code(hint)), SAY_NOTHING);
    }
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_verdict_and_hint_has_a_sentence);
    tcase_add_loop_test(tests, compares_output_as_judges_do, 0, COUNT(OUTPUTS));
    tcase_add_loop_test(tests, records_crashes_and_limits, 0, 4);
    tcase_add_loop_test(tests, names_the_first_move_at_fault, 0, COUNT(LINES));
    tcase_add_test(tests, accepts_exactly_the_lines_that_reach_the_answer);
}
