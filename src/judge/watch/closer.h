/* A closer look at what a program does on its counterexample. */
#ifndef TEENSHARK_JUDGE_WATCH_CLOSER_H
#define TEENSHARK_JUDGE_WATCH_CLOSER_H

#include "judge/diagnose/diagnose.h"
#include "judge/run/sanitizer.h"
#include "judge/run/trial.h"

typedef struct {
    bool differs_alone; /* the board gave another result with no run beside it */
    bool lacks_input;   /* it got no board right, and its `missing_file` is why */
    bool only_status;   /* it printed the answer and nothing else, but didn't exit with 0 */
    sanitizer_report sanitizer;
    finding found;
    const char *stream; /* "stdout" or "stderr", if `found` was read in what the program printed */
} closer_look;

/* Adds to a zeroed `seen`. A tool that won't run finds nothing, and leaves the verdict standing.
 * Returns false for lack of memory. */
bool look_closer(const trial *test, closer_look *seen);

/* Whether `found` is a wrong step, and not the lack of one. */
bool is_placed(const finding *found);

#endif
