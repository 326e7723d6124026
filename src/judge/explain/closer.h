/* A closer look at what a program does, once it has its verdict. */
#ifndef TEENSHARK_JUDGE_EXPLAIN_CLOSER_H
#define TEENSHARK_JUDGE_EXPLAIN_CLOSER_H

#include "judge/explain/steps.h"
#include "judge/run/sanitizer.h"

typedef struct {
    bool differs_alone; /* the board gave another result with no run beside it */
    bool lacks_input;   /* it got no board right, and its `missing_file` is why */
    bool only_status;   /* it printed the answer and nothing else, but didn't exit with 0 */
    sanitizer_report sanitizer;
    wrong_steps steps;
} closer_look;

/* Adds to a zeroed `seen`. A tool that won't run finds nothing, and leaves the verdict standing.
 * Returns false for lack of memory, or if teenshark is to end. */
bool look_closer(const trial *test, closer_look *seen);

#endif
