#include "judge/run/runner.h"

#include "base/clock.h"
#include "formats/text/write.h"
#include "judge/run/signals.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>

enum { TICK_MS = 25, LONGEST_TICK_MS = 250 };

static long now_ms(void) {
    return (long)(monotonic_seconds() * 1000);
}

/* Runs are numbered in the order of their starts. */
static runner_job *job_of(runner *pool, size_t number) {
    return &pool->jobs[number % pool->settings->jobs];
}

static int start_in_room(runner_job *job, const room_plan *plan, const buffer *input) {
    launch how = {0};
    int error = room_make(&job->place, plan, input, &how);
    if (error == 0) {
        error = process_start(&job->child, &how, input);
    }
    if (error != 0) {
        room_remove(&job->place, plan);
    }
    launch_free(&how);
    return error;
}

int runner_start(runner *pool, const teenshark_position *board) {
    const runner_settings *settings = pool->settings;
    if (pool->started == pool->finished) {
        pool->last_tick_ms = now_ms();
    }
    runner_job *job = job_of(pool, pool->started);
    capture empty = {.head_limit = settings->limits.output_bytes};
    *job = (runner_job){.child = {.output = empty, .errors = empty}, .board = *board};

    buffer input = {0};
    write_board_text(&input, board, "\n");
    int error = settings->how != NULL ? process_start(&job->child, settings->how, &input)
                                      : start_in_room(job, &settings->plan, &input);
    buffer_free(&input);
    pool->started += error == 0;
    return error;
}

/* VERDICT_ACCEPTED while it is within every limit. */
static judge_verdict limit_passed(const runner_job *job, const run_limits *limits) {
    const process *child = &job->child;
    if ((size_t)child->peak_kib > limits->memory_bytes / 1024) {
        return VERDICT_MEMORY_LIMIT;
    }
    if (child->output.total > limits->output_bytes ||
        child->errors.total > limits->output_bytes * STDERR_LIMIT_FACTOR) {
        return VERDICT_OUTPUT_LIMIT;
    }
    bool is_late = (double)job->elapsed_ms > limits->seconds * 1000;
    return is_late ? VERDICT_TIME_LIMIT : VERDICT_ACCEPTED;
}

static void wait_for_news(runner *pool) {
    struct pollfd fds[PIPE_COUNT * RUNNER_MAX_JOBS];
    nfds_t count = 0;
    for (size_t number = pool->finished; number < pool->started; number++) {
        for (int i = 0; i < PIPE_COUNT; i++) {
            int fd = job_of(pool, number)->child.pipes[i];
            fds[count++] = (struct pollfd){.fd = fd, .events = POLLIN};
        }
    }
    poll(fds, count, TICK_MS);
}

static void tend(runner_job *job, const run_limits *limits, long passed_ms) {
    process *child = &job->child;
    process_read(child);
    /* Measuring reads many files, so it is done once a tick, not once a read. */
    bool is_new_tick = (job->elapsed_ms + passed_ms) / TICK_MS > job->elapsed_ms / TICK_MS;
    if (is_new_tick) {
        process_measure(child);
    }
    job->elapsed_ms += passed_ms;
    if (process_has_exited(child) || limit_passed(job, limits) != VERDICT_ACCEPTED) {
        process_end(child);
    }
}

static void tend_all(runner *pool) {
    /* A long gap means that teenshark was stopped or starved, which is not a program's fault. */
    long now = now_ms();
    long gap = now - pool->last_tick_ms;
    pool->last_tick_ms = now;
    for (size_t number = pool->finished; number < pool->started; number++) {
        runner_job *job = job_of(pool, number);
        if (job->child.keeper != 0) {
            tend(job, &pool->settings->limits, gap < LONGEST_TICK_MS ? gap : LONGEST_TICK_MS);
        }
    }
}

static void order_keepers(runner *pool, int order) {
    for (size_t number = pool->finished; number < pool->started; number++) {
        pid_t keeper = job_of(pool, number)->child.keeper;
        if (keeper != 0) {
            kill(keeper, order);
        }
    }
}

/* Returns when the shell resumes teenshark. */
static void stop_with_programs(runner *pool) {
    order_keepers(pool, SIGTSTP);
    raise(SIGSTOP);
    order_keepers(pool, SIGCONT);
    pool->last_tick_ms = now_ms();
}

static judge_result judge_job(const runner_job *job, const run_limits *limits) {
    const process *child = &job->child;
    judge_verdict limit = limit_passed(job, limits);
    if (limit != VERDICT_ACCEPTED) {
        return judge_failure(&job->board, limit);
    }
    if (!WIFEXITED(child->status) || WEXITSTATUS(child->status) != 0) {
        judge_result crash = judge_failure(&job->board, VERDICT_RUNTIME_ERROR);
        crash.printed = child->output.total > 0;
        return crash;
    }
    return judge_output(&job->board, child->output.head.data, child->output.head.length);
}

int runner_finish(runner *pool, program_run *run) {
    const runner_job *oldest = job_of(pool, pool->finished);
    while (oldest->child.keeper != 0 && !signals_ask_to_end()) {
        if (signals_ask_to_stop()) {
            stop_with_programs(pool);
        }
        wait_for_news(pool);
        tend_all(pool);
    }
    if (signals_ask_to_end()) {
        return EINTR;
    }
    if (capture_has_failed(&oldest->child.output) || capture_has_failed(&oldest->child.errors)) {
        return ENOMEM;
    }
    pool->finished++;
    room_remove(&oldest->place, &pool->settings->plan);
    *run = (program_run){
        .result = judge_job(oldest, &pool->settings->limits),
        .status = oldest->child.status,
        .output = oldest->child.output,
        .errors = oldest->child.errors,
        .has_read_input = oldest->child.has_read_input,
        .place = oldest->place,
    };
    return 0;
}

void runner_close(runner *pool) {
    for (; pool->finished < pool->started; pool->finished++) {
        runner_job *job = job_of(pool, pool->finished);
        process *child = &job->child;
        if (child->keeper != 0) {
            process_end(child);
        }
        room_remove(&job->place, &pool->settings->plan);
        capture_free(&child->output);
        capture_free(&child->errors);
    }
}

int run_alone(const runner_settings *settings, const teenshark_position *board, program_run *run) {
    runner pool = {.settings = settings};
    int error = runner_start(&pool, board);
    if (error == 0) {
        error = runner_finish(&pool, run);
    }
    runner_close(&pool);
    return error;
}

bool run_ended_well(const program_run *run) {
    return run->result.verdict == VERDICT_ACCEPTED || run->result.verdict == VERDICT_WRONG_ANSWER;
}

bool run_ends_with_answer(const program_run *run) {
    const buffer *text = &run->output.end;
    return run_ended_well(run) && text->length > 0 && ends_with_answer(text->data, text->length);
}

bool same_outcome(const judge_result *one, const judge_result *other) {
    return one->verdict == other->verdict && one->got == other->got;
}

void run_free(program_run *run) {
    capture_free(&run->output);
    capture_free(&run->errors);
}
