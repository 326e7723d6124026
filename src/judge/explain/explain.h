/* The report of `teenshark judge`, on standard output. */
#ifndef TEENSHARK_JUDGE_EXPLAIN_EXPLAIN_H
#define TEENSHARK_JUDGE_EXPLAIN_EXPLAIN_H

#include "judge/explain/closer.h"

/* The first lines of the report in words. */
void explain_verdict(const trial *test);

/* The rest, for the program's author: the cause, and then the board that shows it. */
void explain_in_words(const trial *test, const closer_look *seen);

/* As POST /check replies, with what only running the program can show. */
void explain_as_json(const trial *test, const closer_look *seen);

#endif
