#include "judge/watch/closer.h"

#include "judge/diagnose/log.h"
#include "judge/run/source.h"

#include <errno.h>
#include <sys/wait.h>

enum { MAX_WATCHER_LOG_BYTES = 16 << 20 };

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

static bool same_outcome(const judge_result *one, const judge_result *other) {
    return one->verdict == other->verdict && one->got == other->got;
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

static bool watch(const trial *test, const judge_result *failure, finding *found) {
    const source_program *program = test->program;
    program_run run;
    int error = program_run_tool(program, program->tools->watch, limits_for_looking(test),
                                 &failure->board, &run);
    if (error != 0) {
        return error != ENOMEM;
    }
    bool is_whole = run_ended_well(&run) && same_outcome(&run.result, failure);
    run_free(&run);

    buffer log = {0};
    scratch_path path = scratch_file(&program->folders, 0, WATCHER_LOG);
    error = read_whole_file(&log, path.text, MAX_WATCHER_LOG_BYTES);
    if (error == 0) {
        error = diagnose_text(failure, &log, is_whole, found) ? 0 : ENOMEM;
        found->source_line = source_line_before(log.data, log.length, found->log_line);
    }
    buffer_free(&log);
    return error != ENOMEM;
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
    if (failure == NULL || result_has_right_number(failure)) {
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
    const source_program *program = test->program;
    if (program != NULL && program->tools->sanitize[0] != NULL) {
        seen->sanitizer = run_sanitizers(program, limits_for_looking(test), &failure->board);
    }
    bool has_watcher = program != NULL && program->tools->watch[0] != NULL;
    if (has_watcher && !watch(test, failure, &seen->found)) {
        return false;
    }
    return read_prints(run, &run->output, "stdout", seen) &&
           read_prints(run, &run->errors, "stderr", seen);
}
