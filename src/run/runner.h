/* Runs a program on several boards at a time, within limits, and hands the runs back in the order
 * in which they started, so that what is judged doesn't depend on which run was quickest. */
#ifndef TEENSHARK_RUN_RUNNER_H
#define TEENSHARK_RUN_RUNNER_H

#include "judge/verdict.h"
#include "run/process.h"

enum { RUNNER_MAX_JOBS = 64, STDERR_LIMIT_FACTOR = 64 };

typedef struct {
    char *const *command;
    size_t jobs;
    double seconds;
    size_t memory_bytes;
    size_t output_bytes; /* for stdout; stderr may be STDERR_LIMIT_FACTOR times as long */
} runner_settings;

/* The end of what a program wrote to one stream. */
typedef struct {
    char bytes[CAPTURE_END_BYTES];
    size_t size;
    bool is_cut;
} run_text;

typedef struct {
    judge_result result;
    int status; /* as wait() gives it */
    run_text output;
    run_text errors;
} program_run;

static inline bool is_limit(judge_verdict verdict) {
    return verdict == VERDICT_TIME_LIMIT || verdict == VERDICT_MEMORY_LIMIT ||
           verdict == VERDICT_OUTPUT_LIMIT;
}

typedef struct runner runner;

/* Only one may be open at a time, because it takes over the signals that end teenshark. Null if
 * memory is short. */
runner *runner_open(const runner_settings *settings);

/* Starts a run, while fewer than `jobs` are outstanding. Returns 0 or an errno value. */
int runner_start(runner *pool, const teenshark_position *board);

/* Waits for the oldest outstanding run. False if memory is short or teenshark is to end. */
bool runner_finish(runner *pool, program_run *run);

/* Kills the outstanding runs. Then a signal that was held back takes effect. */
void runner_close(runner *pool);

#endif
