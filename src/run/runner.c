#include "run/runner.h"

#include "text/write.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

enum { TICK_MS = 25, LONGEST_TICK_MS = 250 };

typedef struct {
    process child;
    teenshark_position board;
    long elapsed_ms;
} job;

static const int SIGNALS[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT};
enum { SIGNAL_COUNT = sizeof SIGNALS / sizeof SIGNALS[0] };

struct runner {
    runner_settings settings;
    struct sigaction former[SIGNAL_COUNT];
    long last_tick_ms;
    size_t started;
    size_t finished;
    job jobs[RUNNER_MAX_JOBS]; /* a ring of settings.jobs */
};

static volatile sig_atomic_t ending_signal;

/* SIGCHLD only interrupts poll(). One that comes just before it is noticed a tick later. */
static void on_signal(int number) {
    if (number != SIGCHLD) {
        ending_signal = number;
    }
}

static void catch_signals(runner *pool) {
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < SIGNAL_COUNT; i++) {
        sigaction(SIGNALS[i], NULL, &pool->former[i]);
        /* What nohup has silenced stays silent. */
        if (SIGNALS[i] == SIGCHLD || pool->former[i].sa_handler != SIG_IGN) {
            sigaction(SIGNALS[i], &action, NULL);
        }
    }
}

static long now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

runner *runner_open(const runner_settings *settings) {
    runner *pool = malloc(sizeof *pool);
    if (pool == NULL) {
        return NULL;
    }
    *pool = (runner){.settings = *settings, .last_tick_ms = now_ms()};
    /* Inherited, so that a program that crashes on most boards leaves no heap of core files. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    catch_signals(pool);
    return pool;
}

int runner_start(runner *pool, const teenshark_position *board) {
    job *next = &pool->jobs[pool->started % pool->settings.jobs];
    *next = (job){.board = *board, .child.output.head = pool->settings.output_bytes};
    buffer input = {0};
    write_board_text(&input, board, "\n");
    int error = input.failed
                    ? ENOMEM
                    : process_start(&next->child, pool->settings.command, input.data, input.length);
    buffer_free(&input);
    pool->started += error == 0;
    return error;
}

/* VERDICT_ACCEPTED while it is within every limit. */
static judge_verdict limit_passed(const job *work, const runner_settings *settings) {
    const process *child = &work->child;
    if ((size_t)child->peak_kib > settings->memory_bytes / 1024) {
        return VERDICT_MEMORY_LIMIT;
    }
    if (child->output.total > settings->output_bytes ||
        child->errors.total > settings->output_bytes * STDERR_LIMIT_FACTOR) {
        return VERDICT_OUTPUT_LIMIT;
    }
    bool is_late = (double)work->elapsed_ms > settings->seconds * 1000;
    return is_late ? VERDICT_TIME_LIMIT : VERDICT_ACCEPTED;
}

static void wait_for_news(const runner *pool) {
    struct pollfd fds[2 * RUNNER_MAX_JOBS];
    nfds_t count = 0;
    for (size_t i = pool->finished; i < pool->started; i++) {
        const process *child = &pool->jobs[i % pool->settings.jobs].child;
        fds[count++] = (struct pollfd){.fd = child->output.fd, .events = POLLIN};
        fds[count++] = (struct pollfd){.fd = child->errors.fd, .events = POLLIN};
    }
    poll(fds, count, TICK_MS);
}

static void tend(job *work, const runner_settings *settings, long passed_ms) {
    process *child = &work->child;
    capture_read(&child->output);
    capture_read(&child->errors);
    /* Looking costs a pass over all processes, so it is done once a tick, not once a read. */
    bool is_new_tick = (work->elapsed_ms + passed_ms) / TICK_MS > work->elapsed_ms / TICK_MS;
    if (is_new_tick) {
        process_measure(child);
    }
    work->elapsed_ms += passed_ms;
    if (process_has_exited(child) || limit_passed(work, settings) != VERDICT_ACCEPTED) {
        process_end(child);
    }
}

static void tend_all(runner *pool) {
    /* A long gap means that teenshark was suspended or starved, which is not a program's fault. */
    long now = now_ms();
    long gap = now - pool->last_tick_ms;
    pool->last_tick_ms = now;
    for (size_t i = 0; i < pool->settings.jobs; i++) {
        if (pool->jobs[i].child.pid != 0) {
            tend(&pool->jobs[i], &pool->settings, gap < LONGEST_TICK_MS ? gap : LONGEST_TICK_MS);
        }
    }
}

/* Frees the capture. */
static run_text take_end(capture *stream) {
    size_t length = stream->text.length;
    run_text text = {.size = length < CAPTURE_END_BYTES ? length : CAPTURE_END_BYTES};
    if (length > 0) {
        memcpy(text.bytes, stream->text.data + length - text.size, text.size);
    }
    text.is_cut = stream->total > text.size;
    buffer_free(&stream->text);
    return text;
}

static judge_result judge_job(const job *work, const runner_settings *settings) {
    const process *child = &work->child;
    judge_verdict limit = limit_passed(work, settings);
    if (limit != VERDICT_ACCEPTED) {
        return judge_failure(&work->board, limit);
    }
    if (!WIFEXITED(child->status) || WEXITSTATUS(child->status) != 0) {
        return judge_failure(&work->board, VERDICT_RUNTIME_ERROR);
    }
    return judge_output(&work->board, child->output.text.data, child->output.text.length);
}

bool runner_finish(runner *pool, program_run *run) {
    job *oldest = &pool->jobs[pool->finished % pool->settings.jobs];
    while (oldest->child.pid != 0 && ending_signal == 0) {
        wait_for_news(pool);
        tend_all(pool);
    }
    if (ending_signal != 0 || oldest->child.output.text.failed) {
        return false;
    }
    pool->finished++;
    run->result = judge_job(oldest, &pool->settings);
    run->status = oldest->child.status;
    run->output = take_end(&oldest->child.output);
    run->errors = take_end(&oldest->child.errors);
    return true;
}

void runner_close(runner *pool) {
    for (size_t i = 0; i < pool->settings.jobs; i++) {
        if (pool->jobs[i].child.pid != 0) {
            process_end(&pool->jobs[i].child);
        }
        buffer_free(&pool->jobs[i].child.output.text);
        buffer_free(&pool->jobs[i].child.errors.text);
    }
    for (int i = 0; i < SIGNAL_COUNT; i++) {
        sigaction(SIGNALS[i], &pool->former[i], NULL);
    }
    free(pool);
    if (ending_signal != 0) {
        raise(ending_signal);
    }
}
