#include "judge/explain/judging.h"

#include "base/cpus.h"
#include "base/system_error.h"
#include "judge/explain/explain.h"
#include "judge/explain/refusal.h"
#include "judge/run/environment.h"
#include "judge/run/signals.h"
#include "judge/run/words.h"

#include <errno.h>
#include <unistd.h>

enum { MAX_DEFAULT_JOBS = 8 }; /* each may take the whole memory limit */

/* The verdict doesn't wait for the closer look, which may take longer than it did. */
static int report(const trial *test, bool json) {
    if (!json) {
        explain_verdict(test);
        fflush(stdout);
    }
    closer_look seen = {0};
    bool had_memory = look_closer(test, &seen);
    if (signals_ask_to_end()) {
        return EXIT_USAGE;
    }
    if (!had_memory) {
        return refuse_for_error(json, test, ENOMEM);
    }
    if (json) {
        explain_as_json(test, &seen);
    } else {
        explain_in_words(test, &seen);
    }
    return test->report.verdict == VERDICT_ACCEPTED ? EXIT_OK : EXIT_FAILED;
}

/* Text that was lost in decoding didn't matter if the program is right all the same. */
static bool may_have_failed_by_encoding(const trial *test) {
    return test->program != NULL && test->report.verdict != VERDICT_ACCEPTED &&
           undecoded_line(test->program) > 0;
}

static int run_and_report(trial *test, const judging_order *order) {
    test->stress = order->stress;
    test->seed = order->seed;
    int error = trial_run(test);
    int status;
    if (error != 0) {
        status = refuse_for_error(order->json, test, error);
    } else if (may_have_failed_by_encoding(test)) {
        status = refuse_undecoded(order->json, test->program);
    } else {
        status = report(test, order->json);
    }
    trial_free(test);
    return status;
}

static size_t jobs_for_file(const judging_order *order) {
    if (order->jobs > 0) {
        return order->jobs;
    }
    size_t cpus = usable_cpus();
    return cpus < MAX_DEFAULT_JOBS ? cpus : MAX_DEFAULT_JOBS;
}

static int judge_file(const judging_order *order) {
    source_program program = {.path = order->file,
                              .tools = toolchain_for(order->file),
                              .jobs = jobs_for_file(order),
                              .limits = order->limits};
    build_outcome built = build_program(&program);
    int status;
    if (built.status == BUILD_DONE) {
        trial test = {.settings = program_settings(&program), .program = &program};
        status = run_and_report(&test, order);
    } else {
        status = refuse_build(order->json, &program, built);
    }
    scratch_remove(&program.folder);
    program_free(&program);
    return status;
}

/* The runs of a command share the user's folder, so unless asked they take turns. */
static int judge_command(const judging_order *order) {
    launch how = {0};
    for (const char *const *word = order->command; *word != NULL; word++) {
        words_add(&how.command, *word);
    }
    environment_for_command(&how.environment);
    size_t jobs = order->jobs > 0 ? order->jobs : 1;
    trial test = {.settings = {.how = &how, .jobs = jobs, .limits = order->limits},
                  .command = order->command};
    int status = run_and_report(&test, order);
    launch_free(&how);
    return status;
}

static int check_temporary_folder(void) {
    int fd = scratch_open_nameless();
    if (fd < 0) {
        return errno;
    }
    close(fd);
    return 0;
}

int judge_and_report(const judging_order *order) {
    int error = check_temporary_folder();
    if (error != 0) {
        return refuse(order->json, "system_error", SAY_NO_SCRATCH_FOLDER,
                      FACTS(system_cause(error)));
    }
    signals_hold();
    int status = order->file != NULL ? judge_file(order) : judge_command(order);
    signals_release();
    return status;
}
