#include "judge/explain/closer.h"

#include "judge/run/progress.h"
#include "judge/verdict/suite.h"

#include <errno.h>
#include <sys/wait.h>

enum { MAX_SANITIZED_BOARDS = 64 };

/* The sanitizers cost time and memory. But a program that has run out of time is most likely
 * endless, and has gone wrong long before. */
static run_limits limits_for_sanitizers(const trial *test) {
    bool is_endless = test->report.verdict == VERDICT_TIME_LIMIT;
    run_limits limits = test->settings.limits;
    limits.seconds = is_endless ? 3 : 2 * limits.seconds;
    limits.memory_bytes += 256 << 20;
    return limits;
}

/* The runs of a command share the user's folder, and so any file that they write there. */
static bool repeat_alone(const trial *test, const judge_result *failure, closer_look *seen) {
    bool had_company = test->program == NULL && test->settings.jobs > 1;
    if (!had_company || is_limit(failure->verdict)) {
        return true;
    }
    program_run alone;
    int error = run_alone(&test->settings, &failure->board, &alone);
    if (error == 0) {
        seen->differs_alone = !same_outcome(&alone.result, failure);
        run_free(&alone);
    }
    return error != ENOMEM;
}

/* A failing program is checked on its counterexample, and an accepted one on the whole suite. */
static sanitizer_report sanitize(const trial *test) {
    if (test->program == NULL || !test->program->tools->is_native) {
        return (sanitizer_report){0};
    }
    teenshark_position boards[MAX_SANITIZED_BOARDS];
    size_t count = 0;
    if (test->report.counterexample != NULL) {
        boards[count++] = test->report.counterexample->board;
    } else {
        for (; count < SUITE_SIZE && count < COUNT_OF(boards); count++) {
            boards[count] = SUITE[count].board;
        }
    }
    show_progress(SAY_SANITIZING_PROGRESS, NULL);
    sanitizer_report report =
        run_sanitizers(test->program, limits_for_sanitizers(test), boards, count);
    wipe_progress();
    return report;
}

static bool lacks_input(const trial *test) {
    bool misses_a_file = test->program != NULL && test->program->missing_file.length > 0;
    return misses_a_file && test->failed == test->count && test->report.suspect_count == 0;
}

static bool fails_only_by_status(const program_run *run) {
    const buffer *output = &run->output.head;
    judge_result printed = judge_output(&run->result.board, output->data, output->length);
    bool left_quietly = WIFEXITED(run->status) && run->errors.total == 0;
    return run->result.verdict == VERDICT_RUNTIME_ERROR && left_quietly &&
           printed.verdict == VERDICT_ACCEPTED;
}

bool look_closer(const trial *test, closer_look *seen) {
    const judge_result *failure = test->report.counterexample;
    if (failure == NULL) {
        seen->sanitizer = sanitize(test);
        return true;
    }
    if (result_has_right_number(failure)) {
        return true;
    }
    const program_run *run = trial_failure(test, failure);
    seen->lacks_input = lacks_input(test);
    seen->only_status = fails_only_by_status(run);
    if (seen->lacks_input || seen->only_status) {
        return true;
    }
    if (!repeat_alone(test, failure, seen)) {
        return false;
    }
    if (seen->differs_alone) {
        return true;
    }
    seen->sanitizer = sanitize(test);
    return find_wrong_steps(test, &seen->steps);
}
