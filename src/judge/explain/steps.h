/* Looks for a failing program's wrong steps on several boards: by watching it, or else in what it
 * printed. */
#ifndef TEENSHARK_JUDGE_EXPLAIN_STEPS_H
#define TEENSHARK_JUDGE_EXPLAIN_STEPS_H

#include "base/sentence.h"
#include "judge/diagnose/diagnose.h"
#include "judge/run/trial.h"

typedef struct {
    finding on_counterexample;
    diagnosis overall;
    const judge_result *shown; /* the result on the board of the overall finding */
    const char *stream;        /* "stdout" or "stderr", if all this was read in its prints */
    sentence obstacle;         /* why a source file couldn't be watched, or SAY_NOTHING */
} wrong_steps;

/* Fills in a zeroed `steps`, for a trial with a counterexample. Returns false for lack of memory,
 * or if teenshark is to end. */
bool find_wrong_steps(const trial *test, wrong_steps *steps);

/* Whether there is a fault to tell of, and not only right boards or none. */
bool is_placed(const finding *found);

#endif
