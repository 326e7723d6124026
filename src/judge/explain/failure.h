/* One failed run in a report. */
#ifndef TEENSHARK_JUDGE_EXPLAIN_FAILURE_H
#define TEENSHARK_JUDGE_EXPLAIN_FAILURE_H

#include "base/sentence.h"
#include "judge/run/trial.h"

/* The fact {verdict}. */
fact verdict_fact(judge_verdict verdict);

/* Prints a board as a program reads it. */
void print_input(const teenshark_position *board);

/* Prints the heading, the board, both answers and the end of what the program wrote. */
void explain_failure(const trial *test, sentence heading, const judge_result *result);

#endif
