#include "judge/run/trial.h"

#include "judge/run/input_files.h"
#include "judge/run/progress.h"
#include "judge/verdict/generator.h"
#include "judge/verdict/suite.h"

#include <errno.h>
#include <stdlib.h>

enum {
    ENOUGH_STRESS = 1000, /* for a program that is already known to be wrong */
    MAX_PROBES = 24,
    KEPT_LOG_BYTES = 64 << 10 /* of each stream of a failed run, to diagnose */
};

static void show_board_progress(const trial *test, size_t total) {
    show_progress(SAY_JUDGING_PROGRESS,
                  FACTS(NUMBER("board", test->count + 1), NUMBER("total", total),
                        NUMBER("failed", test->failed)));
}

static void record_run(trial *test, program_run *run) {
    test->results[test->count] = run->result;
    if (run->result.verdict == VERDICT_ACCEPTED) {
        run_free(run);
    } else {
        capture_shorten(&run->output, KEPT_LOG_BYTES);
        capture_shorten(&run->errors, KEPT_LOG_BYTES);
        test->failures[test->count] = *run;
        test->failed++;
    }
    test->count++;
}

/* A run that passed a limit is the last, since the next boards would most likely cost as much. */
static bool has_stopped(const trial *test) {
    return test->count > 0 && is_limit(test->results[test->count - 1].verdict);
}

/* The first board runs alone, since it shows whether the program needs an input file. */
static int run_first_board(trial *test) {
    show_board_progress(test, SUITE_SIZE);
    program_run run;
    int error = run_alone(&test->settings, &SUITE[0].board, &run);
    if (error == 0) {
        error = try_input_files(test->program, &run);
        record_run(test, &run);
    }
    return error;
}

static size_t planned(const trial *test, size_t stress) {
    bool is_cut_short = test->failed > 0 && stress > ENOUGH_STRESS;
    return SUITE_SIZE + (is_cut_short ? ENOUGH_STRESS : stress);
}

/* Runs what is left of the suite, then `stress` generated boards. */
static int run_boards(trial *test, size_t stress) {
    board_generator generator = generator_start((uint32_t)test->seed, PROFILE_LIVE);
    runner pool = {.settings = &test->settings};
    size_t started = test->count;
    int error = 0;
    while (error == 0 && !has_stopped(test) && test->count < planned(test, stress)) {
        bool has_free_job = started - test->count < test->settings.jobs;
        if (has_free_job && started < planned(test, stress)) {
            teenshark_position board =
                started < SUITE_SIZE ? SUITE[started].board : generator_next(&generator);
            error = runner_start(&pool, &board);
            started++;
            continue;
        }
        show_board_progress(test, planned(test, stress));
        program_run run;
        error = runner_finish(&pool, &run);
        if (error == 0) {
            record_run(test, &run);
        }
    }
    runner_close(&pool);
    return error;
}

/* A source file that fails the suite is spared the generated boards. */
static int run_source_file(trial *test) {
    int error = run_first_board(test);
    if (error == 0) {
        error = run_boards(test, 0);
    }
    if (error == 0 && test->failed == 0) {
        error = run_boards(test, test->stress);
    }
    return error;
}

/* Each probe depends on the answer to the last, so they run one at a time. */
static int probe_and_report(trial *test) {
    for (int probes = 0;; probes++) {
        test->report = report_make(test->results, test->count);
        teenshark_position board;
        if (has_stopped(test) || probes == MAX_PROBES ||
            !report_next_probe(&test->report, &board)) {
            return 0;
        }
        show_board_progress(test, test->count + 1);
        program_run run;
        int error = run_alone(&test->settings, &board, &run);
        if (error != 0) {
            return error;
        }
        record_run(test, &run);
    }
}

int trial_run(trial *test) {
    size_t most = SUITE_SIZE + test->stress + MAX_PROBES;
    test->results = calloc(most, sizeof *test->results);
    test->failures = calloc(most, sizeof *test->failures);
    if (test->results == NULL || test->failures == NULL) {
        return ENOMEM;
    }
    int error = test->program != NULL ? run_source_file(test) : run_boards(test, test->stress);
    if (error == 0) {
        error = probe_and_report(test);
    }
    wipe_progress();
    return error;
}

program_run *trial_failure(const trial *test, const judge_result *result) {
    return &test->failures[result - test->results];
}

void trial_free(trial *test) {
    for (size_t i = 0; i < test->count; i++) {
        run_free(&test->failures[i]);
    }
    free(test->failures);
    free(test->results);
}
