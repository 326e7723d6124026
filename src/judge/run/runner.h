/* Runs a program on several boards at a time, within limits, and hands the runs back in the order
 * in which they started, so that what is judged doesn't depend on which run was quickest. Call
 * signals_hold() first. */
#ifndef TEENSHARK_JUDGE_RUN_RUNNER_H
#define TEENSHARK_JUDGE_RUN_RUNNER_H

#include "judge/run/process.h"
#include "judge/run/room.h"
#include "judge/verdict/verdict.h"

enum { RUNNER_MAX_JOBS = 64, STDERR_LIMIT_FACTOR = 64 };

typedef struct {
    double seconds;
    size_t memory_bytes;
    size_t output_bytes; /* for stdout; stderr may be STDERR_LIMIT_FACTOR times as long */
} run_limits;

typedef struct {
    const launch *how; /* for every run; if null, each gets a room of its own from `plan` */
    room_plan plan;
    size_t jobs;
    run_limits limits;
} runner_settings;

typedef struct {
    judge_result result;
    int status; /* as wait() gives it */
    capture output;
    capture errors;
    bool has_read_input; /* by reading stdin, and not by mapping it or opening it anew */
    room place;          /* of which only the record is left */
} program_run;

static inline bool is_limit(judge_verdict verdict) {
    return verdict == VERDICT_TIME_LIMIT || verdict == VERDICT_MEMORY_LIMIT ||
           verdict == VERDICT_OUTPUT_LIMIT;
}

typedef struct {
    process child;
    room place;
    teenshark_position board;
    long elapsed_ms;
} runner_job;

/* Starts zeroed but for `settings`. */
typedef struct {
    const runner_settings *settings;
    size_t started;
    size_t finished;
    long last_tick_ms;
    runner_job jobs[RUNNER_MAX_JOBS]; /* a ring of settings->jobs */
} runner;

/* The functions that return an int give 0 or an errno value: EINTR if teenshark is to end. */

/* Starts a run, while fewer than `jobs` are outstanding. */
int runner_start(runner *pool, const teenshark_position *board);

/* Waits for the oldest outstanding run. On success the caller must free it. */
int runner_finish(runner *pool, program_run *run);

/* Kills the outstanding runs. */
void runner_close(runner *pool);

/* Starts one run and waits for it. */
int run_alone(const runner_settings *settings, const teenshark_position *board, program_run *run);

/* Whether the program kept to the limits and exited with 0, whatever it printed. */
bool run_ended_well(const program_run *run);

/* Whether it ended well with a number alone on its last line. Any other last number may be debug
 * text. */
bool run_ends_with_answer(const program_run *run);

/* Whether the verdict and the number are the same. */
bool same_outcome(const judge_result *one, const judge_result *other);

void run_free(program_run *run);

#endif
