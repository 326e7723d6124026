/* One case of /check. */
#ifndef TEENSHARK_JUDGE_ROUTES_CASE_H
#define TEENSHARK_JUDGE_ROUTES_CASE_H

#include "base/problem.h"
#include "judge/verdict/verdict.h"

/* A board, and what a program did with it. */
typedef struct {
    teenshark_position board;
    enum { OUTCOME_TEXT, OUTCOME_NUMBER, OUTCOME_MOVES, OUTCOME_FAILURE } outcome;
    const char *text;
    double number;
    judge_verdict failure;
    int move_count;
    /* One more than any game has, so that a longer line is still found to be illegal. */
    teenshark_move moves[TEENSHARK_CELLS + 1];
} check_case;

/* Gets each case in turn. Returning false fails the request with `error`. */
typedef bool case_visitor(void *context, const check_case *run, problem *error);

#endif
