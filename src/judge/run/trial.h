/* Decides which boards a program is run on, and keeps the results. */
#ifndef TEENSHARK_JUDGE_RUN_TRIAL_H
#define TEENSHARK_JUDGE_RUN_TRIAL_H

#include "judge/run/program.h"
#include "judge/verdict/report.h"

typedef struct {
    runner_settings settings;
    size_t stress;
    size_t seed;
    source_program *program;    /* null when a command is judged */
    const char *const *command; /* null when a source file is */

    judge_result *results; /* the suite's come first */
    size_t count;
    program_run *failures; /* for each result, its run if it failed */
    size_t failed;
    judge_report report;
} trial;

/* Fills in all that follows `program`. Returns 0 or an errno value. */
int trial_run(trial *test);

/* The run behind a failed result. */
program_run *trial_failure(const trial *test, const judge_result *result);

void trial_free(trial *test);

#endif
