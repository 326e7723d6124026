/* All that `teenshark judge` does: build, run, look closer, and report. */
#ifndef TEENSHARK_JUDGE_EXPLAIN_JUDGING_H
#define TEENSHARK_JUDGE_EXPLAIN_JUDGING_H

#include "judge/run/runner.h"

typedef struct {
    const char *file;           /* a source file that has a toolchain, or null */
    const char *const *command; /* if there is no file */
    size_t stress;
    size_t seed;
    size_t jobs; /* 0 for as many as are safe */
    run_limits limits;
    bool json;
} judging_order;

/* Returns the status to exit with. */
int judge_and_report(const judging_order *order);

#endif
