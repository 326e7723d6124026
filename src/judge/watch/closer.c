#include "judge/watch/closer.h"

#include "judge/diagnose/log.h"
#include "judge/run/progress.h"
#include "judge/run/source.h"
#include "judge/run/variant.h"
#include "judge/verdict/suite.h"

#include <errno.h>
#include <sys/wait.h>

enum { MAX_WATCHER_LOG_BYTES = 16 << 20, MAX_SANITIZED_BOARDS = 64 };

bool is_placed(const finding *found) {
    return found->code != FINDING_NONE && found->code != FINDING_NO_GRIDS;
}

/* Watching costs time and memory. But a program that has run out of time is most likely endless,
 * and has gone wrong long before. */
static run_limits limits_for_looking(const trial *test) {
    bool is_endless = test->report.verdict == VERDICT_TIME_LIMIT;
    return (run_limits){
        .seconds = is_endless ? 3 : 20,
        .memory_bytes = test->settings.limits.memory_bytes + (256 << 20),
        .output_bytes = 1 << 20,
    };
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

/* A log that isn't whole may stop within a number, and says nothing of the program's answer. */
static bool diagnose_text(const judge_result *failure, const buffer *text, bool is_whole,
                          finding *found) {
    size_t length = text->length;
    while (!is_whole && length > 0 && text->data[length - 1] != '\n') {
        length--;
    }
    printed_log log;
    if (!read_log(&log, length > 0 ? text->data : "", length)) {
        return false;
    }
    const int64_t *output = is_whole && failure->has_got ? &failure->got : NULL;
    bool had_memory = diagnose(&failure->board, &log, output, found);
    free_log(&log);
    return had_memory;
}

typedef struct {
    const judge_result *failure;
    finding *found;
    int error;
} log_reading;

static bool read_watched(void *context, size_t index, const program_run *run, const char *record) {
    (void)index;
    log_reading *reading = context;
    bool is_whole = run_ended_well(run) && same_outcome(&run->result, reading->failure);
    buffer log = {0};
    reading->error = read_whole_file(&log, record, MAX_WATCHER_LOG_BYTES);
    if (reading->error == 0) {
        finding *found = reading->found;
        reading->error = diagnose_text(reading->failure, &log, is_whole, found) ? 0 : ENOMEM;
        found->source_line = source_line_before(log.data, log.length, found->log_line);
    }
    buffer_free(&log);
    return true;
}

static bool watch(const trial *test, const judge_result *failure, finding *found) {
    static const variant watched = {
        .run = {"{runtime}", "{build}/watcher.py", "{source}", "{record}"}};
    log_reading reading = {failure, found, 0};
    variant_runs runs = {&failure->board, 1, limits_for_looking(test), read_watched, &reading};
    return variant_run(test->program, &watched, &runs) != ENOMEM && reading.error != ENOMEM;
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
        run_sanitizers(test->program, limits_for_looking(test), boards, count);
    wipe_progress();
    return report;
}

/* A wrong step tells more than boards that are all right, and those more than no boards. */
static bool tells_more(const finding *one, const finding *other) {
    return !is_placed(other) && (is_placed(one) || other->code == FINDING_NO_GRIDS);
}

static bool read_prints(const program_run *run, const capture *printed, const char *stream,
                        closer_look *seen) {
    bool is_whole = run_ended_well(run) && printed->head.length == printed->total;
    finding found;
    if (capture_has_failed(printed) ||
        !diagnose_text(&run->result, &printed->head, is_whole, &found)) {
        return false;
    }
    if (tells_more(&found, &seen->found)) {
        seen->found = found;
        seen->stream = stream;
    }
    return true;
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
    seen->found.code = FINDING_NO_GRIDS;
    seen->sanitizer = sanitize(test);
    bool has_watcher = test->program != NULL && strcmp(test->program->tools->code, "python") == 0;
    if (has_watcher && !watch(test, failure, &seen->found)) {
        return false;
    }
    return read_prints(run, &run->output, "stdout", seen) &&
           read_prints(run, &run->errors, "stderr", seen);
}
