/* Judging what a program did on one board. Every board given here must be fresh and valid. */
#ifndef TEENSHARK_JUDGE_VERDICT_VERDICT_H
#define TEENSHARK_JUDGE_VERDICT_VERDICT_H

#include <teenshark/teenshark.h>

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

typedef enum {
    VERDICT_ACCEPTED,
    VERDICT_WRONG_ANSWER,
    VERDICT_RUNTIME_ERROR,
    VERDICT_TIME_LIMIT,
    VERDICT_MEMORY_LIMIT,
    VERDICT_OUTPUT_LIMIT
} judge_verdict;

/* Why a case failed, when the two numbers don't show it. */
typedef enum {
    HINT_NONE,
    HINT_NO_OUTPUT,
    HINT_NO_NUMBER,
    HINT_EXTRA_OUTPUT,  /* debug prints, a prompt, several numbers */
    HINT_NUMBER_FORMAT, /* 33.0, +33, 033 */
    HINT_ILLEGAL_MOVE,
    HINT_LOSING_MOVE,
    HINT_MISSTATED_MOVE, /* a legal cell, with a fish, direction or score that isn't so */
    HINT_UNFINISHED_LINE
} judge_hint;

typedef struct {
    teenshark_position board;
    judge_verdict verdict;
    judge_hint hint;
    int expected;
    int move_index;  /* of the first move at fault or missing, or -1 */
    uint32_t digest; /* of an output that is more than a plain number, to tell it from others */
    bool is_line;    /* moves were judged, not an output */
    bool printed;    /* before it crashed; whoever ran the program may set this */
    bool has_got;
    int64_t got; /* the last number printed, or the score of a line's legal moves */
} judge_result;

/* Whether the last number of an output is the answer, though the output may fail for its form. */
bool result_has_right_number(const judge_result *result);

bool result_same_board(const judge_result *one, const judge_result *other);

/* Stands for a cell, fish, direction or score that a move leaves out. */
enum { MOVE_UNSTATED = INT_MIN };

/* Whether an output's last line is a number alone, and not debug text that has one. */
bool ends_with_answer(const char *output, size_t length);

/* Judges the output of a program that exited with 0. It may hold any bytes. */
judge_result judge_output(const teenshark_position *board, const char *output, size_t length);

/* Judges an answer that is already a number. */
judge_result judge_number(const teenshark_position *board, double number);

/* Records a run that crashed or passed a limit. */
judge_result judge_failure(const teenshark_position *board, judge_verdict verdict);

/* Verifies a whole game, from the meal in cell 0. Any best line is accepted. */
judge_result judge_moves(const teenshark_position *board, const teenshark_move *moves, int count);

/* Such as "wrong_answer". */
const char *verdict_name(judge_verdict verdict);

/* Such as "extra_output", or null for HINT_NONE. */
const char *hint_code(judge_hint hint);

#endif
