#include "base/cpus.h"
#include "cli/commands.h"
#include "cli/explain.h"
#include "cli/options.h"
#include "judge/generator.h"
#include "judge/suite.h"
#include "json/write_judge.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MAX_STRESS = 100000,
    ENOUGH_STRESS = 1000, /* for a program that is already known to be wrong */
    MAX_PROBES = 24,
    PROGRESS_WIDTH = 50,
    MAX_DEFAULT_JOBS = 8 /* each may take the whole memory limit */
};

typedef struct {
    runner_settings settings;
    size_t stress;
    size_t seed;
    runner *pool;
    judge_result *results;
    size_t count;
    program_run *failures; /* for each result, its run if it failed; the rest is never touched */
    size_t failed;
    bool shows_progress;
    bool stopped; /* at a limit, which the next boards would most likely cost again */
    int error;    /* an errno value */
} trial;

static size_t planned(const trial *test) {
    bool cut_short = test->failed > 0 && test->stress > ENOUGH_STRESS;
    return SUITE_SIZE + (cut_short ? ENOUGH_STRESS : test->stress);
}

static bool goes_on(const trial *test) {
    return !test->stopped && test->error == 0;
}

static void show_progress(const trial *test, size_t total) {
    if (test->shows_progress) {
        buffer line = {0};
        say(&line, user_language(), SAY_JUDGING_PROGRESS,
            FACTS(NUMBER("board", test->count + 1), NUMBER("total", total),
                  NUMBER("failed", test->failed)));
        fprintf(stderr, "\r%s   ", line.failed ? "" : line.data);
        buffer_free(&line);
    }
}

static void collect(trial *test) {
    program_run run;
    if (!runner_finish(test->pool, &run)) {
        test->error = ENOMEM; /* after a signal, runner_close() never returns */
        return;
    }
    if (run.result.verdict != VERDICT_ACCEPTED) {
        test->failures[test->count] = run;
        test->failed++;
    }
    test->results[test->count++] = run.result;
    test->stopped = is_limit(run.result.verdict);
}

static void run_suite_and_stress(trial *test) {
    board_generator generator = generator_start((uint32_t)test->seed, PROFILE_LIVE);
    size_t started = 0;
    while (goes_on(test) && (started < planned(test) || test->count < started)) {
        bool has_free_job = started - test->count < test->settings.jobs;
        if (has_free_job && started < planned(test)) {
            teenshark_position board =
                started < SUITE_SIZE ? SUITE[started].board : generator_next(&generator);
            test->error = runner_start(test->pool, &board);
            started++;
        } else {
            show_progress(test, planned(test));
            collect(test);
        }
    }
}

/* Each probe depends on the answer to the last, so they run one at a time. */
static judge_report run_probes(trial *test) {
    for (int probes = 0;; probes++) {
        judge_report report = report_make(test->results, test->count);
        teenshark_position board;
        if (!goes_on(test) || probes == MAX_PROBES || !report_next_probe(&report, &board)) {
            return report;
        }
        show_progress(test, test->count + 1);
        test->error = runner_start(test->pool, &board);
        if (test->error == 0) {
            collect(test);
        }
    }
}

/* Returns whether the program is accepted. `error` says if it couldn't be judged. */
static bool judge(trial *test, bool json) {
    run_suite_and_stress(test);
    judge_report report = run_probes(test);
    if (test->shows_progress) {
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
    }
    runner_close(test->pool);

    if (test->error == 0 && json) {
        buffer text = {0};
        write_judge_report(&text, &report, user_language());
        buffer_text(&text, "\n");
        print_buffer(&text);
        buffer_free(&text);
    } else if (test->error == 0) {
        explain_report(&report, test->failures, &test->settings);
    }
    return report.verdict == VERDICT_ACCEPTED;
}

static sentence advice_on_start(const char *program, int error) {
    if (error == EACCES || error == ENOEXEC) {
        return SAY_ADVICE_COMPILE;
    }
    if (error == ENOENT && strchr(program, ' ') != NULL) {
        return SAY_ADVICE_SEPARATE_WORDS;
    }
    bool is_in_this_folder = strchr(program, '/') == NULL && access(program, F_OK) == 0;
    return error == ENOENT && is_in_this_folder ? SAY_ADVICE_DOT_SLASH : SAY_NOTHING;
}

static int run_trial(trial *test, bool json) {
    size_t most = SUITE_SIZE + test->stress + MAX_PROBES;
    test->results = calloc(most, sizeof(judge_result));
    test->failures = calloc(most, sizeof(program_run));
    bool has_memory = test->results != NULL && test->failures != NULL;
    test->pool = has_memory ? runner_open(&test->settings) : NULL;
    test->error = test->pool == NULL ? ENOMEM : 0;
    bool accepted = test->error == 0 && judge(test, json);
    free(test->failures);
    free(test->results);
    if (test->error != 0) {
        const char *program = test->settings.command[0];
        complain(SAY_CANT_RUN, FACTS(TEXT("program", program), TEXT("cause", strerror(test->error)),
                                     PHRASE("advice", advice_on_start(program, test->error))));
        return EXIT_USAGE;
    }
    return accepted ? EXIT_OK : EXIT_FAILED;
}

int command_judge(int argc, char **argv) {
    bool json = false;
    size_t cpus = usable_cpus();
    trial test = {
        .settings = {argv, cpus < MAX_DEFAULT_JOBS ? cpus : MAX_DEFAULT_JOBS, .seconds = 10,
                     .memory_bytes = 512 << 20, .output_bytes = 1 << 20},
        .stress = 200,
        .seed = 1,
        .shows_progress = isatty(STDERR_FILENO),
    };
    runner_settings *run = &test.settings;
    const option options[] = {
        {"json", SAY_JUDGE_JSON_HELP, .flag = &json},
        {"stress", SAY_JUDGE_STRESS_HELP, .count = &test.stress, .max = MAX_STRESS},
        {"seed", SAY_JUDGE_SEED_HELP, .count = &test.seed, .max = UINT32_MAX},
        {"jobs", SAY_JUDGE_JOBS_HELP, .count = &run->jobs, .min = 1, .max = RUNNER_MAX_JOBS},
        {"time-limit", SAY_JUDGE_TIME_LIMIT_HELP, .seconds = &run->seconds, .min = 0.01,
         .max = 3600},
        {"memory-limit", SAY_JUDGE_MEMORY_LIMIT_HELP, .bytes = &run->memory_bytes, .min = 1 << 20,
         .max = 0x1p40},
        {"output-limit", SAY_JUDGE_OUTPUT_LIMIT_HELP, .bytes = &run->output_bytes, .min = 16,
         .max = 16 << 20},
    };
    const usage command = {"judge",
                           "-- COMMAND [ARGUMENT...]",
                           SAY_JUDGE_ABOUT,
                           .options = options,
                           .option_count = COUNT_OF(options),
                           .runs_command = true};
    if (parse_options(&command, argc, argv) == 0) {
        complain(SAY_NO_PROGRAM, NULL);
        return EXIT_USAGE;
    }
    return run_trial(&test, json);
}
