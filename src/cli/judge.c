/* For _SC_NPROCESSORS_ONLN. */
#define _DARWIN_C_SOURCE

#include "cli/commands.h"
#include "cli/explain.h"
#include "cli/options.h"
#include "judge/generator.h"
#include "judge/suite.h"
#include "json/write_judge.h"

#include <errno.h>
#include <stdio.h>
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
    program_run **failures; /* for each result, its run if it failed */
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
        fprintf(stderr, "\rJudging board %zu of %zu, %zu failed   ", test->count + 1, total,
                test->failed);
    }
}

static void collect(trial *test) {
    program_run run;
    if (!runner_finish(test->pool, &run)) {
        test->error = EINTR;
        return;
    }
    if (run.result.verdict != VERDICT_ACCEPTED) {
        program_run *kept = test->failures[test->count] = malloc(sizeof run);
        if (kept == NULL) {
            test->error = ENOMEM;
            return;
        }
        *kept = run;
        test->failed++;
    }
    test->results[test->count++] = run.result;
    test->stopped = is_limit(run.result.verdict);
}

static void run_suite_and_stress(trial *test) {
    board_generator generator = generator_start((uint32_t)test->seed, PROFILE_LIVE);
    for (size_t started = 0; goes_on(test) && (started < planned(test) || test->count < started);) {
        if (started < planned(test) && started - test->count < test->settings.jobs) {
            teenshark_position board =
                started < SUITE_SIZE ? SUITE[started].board : generator_next(&generator);
            test->error = runner_start(test->pool, &board);
            started++;
        } else {
            show_progress(test, started > planned(test) ? started : planned(test));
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

static int print_json(const judge_report *report) {
    buffer text = {0};
    write_report(&text, report);
    int error = text.failed ? ENOMEM : 0;
    if (error == 0) {
        puts(text.data);
    }
    buffer_free(&text);
    return error;
}

/* Returns whether the program is accepted. `error` says if it couldn't be judged. */
static bool judge(trial *test, bool json) {
    test->pool = runner_open(&test->settings);
    if (test->pool == NULL) {
        test->error = errno;
        return false;
    }
    run_suite_and_stress(test);
    judge_report report = run_probes(test);
    if (test->shows_progress) {
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
    }
    runner_close(test->pool);

    if (test->error == 0 && json) {
        test->error = print_json(&report);
    } else if (test->error == 0) {
        explain_report(&report, test->failures, &test->settings);
    }
    return report.verdict == VERDICT_ACCEPTED;
}

static void complain_of_start(const char *program, int error) {
    const char *advice = "";
    if (error == EACCES || error == ENOEXEC) {
        advice = "; compile it first, or name its interpreter, as in 'python3 a.py'";
    } else if (error == ENOENT && strchr(program, ' ') != NULL) {
        advice = "; give the command and its arguments as separate words, without quotes";
    } else if (error == ENOENT && strchr(program, '/') == NULL && access(program, F_OK) == 0) {
        advice = "; a program in this folder needs ./ before its name";
    }
    complain_format("can't run \"%s\": %s%s", program, strerror(error), advice);
}

static int run_trial(trial *test, bool json) {
    size_t most = SUITE_SIZE + test->stress + MAX_PROBES;
    test->results = calloc(most, sizeof(judge_result));
    test->failures = calloc(most, sizeof(program_run *));
    test->error = test->results == NULL || test->failures == NULL ? ENOMEM : 0;
    bool accepted = test->error == 0 && judge(test, json);
    for (size_t i = 0; test->failures != NULL && i < test->count; i++) {
        free(test->failures[i]);
    }
    free(test->failures);
    free(test->results);
    if (test->error != 0) {
        complain_of_start(test->settings.command[0], test->error);
        return EXIT_USAGE;
    }
    return accepted ? EXIT_OK : EXIT_FAILED;
}

static size_t default_jobs(void) {
    long cpus = sysconf(_SC_NPROCESSORS_ONLN);
    return cpus < 1 ? 1 : cpus > MAX_DEFAULT_JOBS ? MAX_DEFAULT_JOBS : (size_t)cpus;
}

int command_judge(int argc, char **argv) {
    bool json = false;
    trial test = {
        .settings = {argv, default_jobs(), .seconds = 10, .memory_bytes = 512 << 20,
                     .output_bytes = 1 << 20},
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
        complain_format("name the program to judge, as in 'teenshark judge -- ./a.out'");
        return EXIT_USAGE;
    }
    return run_trial(&test, json);
}
