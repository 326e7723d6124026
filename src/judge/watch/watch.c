#include "judge/watch/watch.h"

#include "judge/run/signals.h"
#include "judge/run/source.h"
#include "judge/watch/probe_build.h"
#include "judge/watch/recognise.h"
#include "judge/watch/record.h"
#include "judge/watch/retell.h"

#include <errno.h>
#include <stdlib.h>

enum { MAX_LOG_BYTES = 1 << 20, PROBE_MEMORY_BYTES = 256 << 20, MAX_OUTPUT_BYTES = 1 << 20 };

/* A probe ends an endless program far sooner. This is for one that waits, or loops in a library. */
static const double MAX_SECONDS = 5;

typedef struct {
    probed_program probed;
    watched_run *runs;
    size_t count;
    size_t done;
    watch_progress *progress;
    bool has_log;
    bool has_grid;    /* some run had the input's fish in an array */
    bool has_stalled; /* a run used all its time, and each of the others could too */
    bool lacks_memory;
} watch_session;

static bool holds_any_fish(const run_history *history) {
    for (int array = 1; array <= history->array_count; array++) {
        if (history->arrays[array].holds == HOLDS_FISH) {
            return true;
        }
    }
    return false;
}

/* A run that left no record has no log. */
static void read_record(watch_session *session, const char *path, watched_run *run) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return;
    }
    record_header header;
    if (fread(&header, sizeof header, 1, file) != 1) {
        fclose(file);
        return;
    }
    run->was_stopped |= header.was_stopped != 0;
    run_history *history = calloc(1, sizeof *history);
    if (history != NULL && recognise_arrays(file, &run->board, history)) {
        history->is_cut |= header.is_cut != 0 || run->was_stopped;
        session->has_grid |= holds_any_fish(history);
        retell_history(&run->log, history);
    } else {
        buffer_fail(&run->log);
    }
    free(history);
    fclose(file);
}

/* The Python watcher ends a run when it cuts its log. */
static void read_finished_log(const char *path, watched_run *run) {
    read_whole_file(&run->log, path, MAX_LOG_BYTES);
    run->was_stopped |= !run->log.failed && strstr(run->log.data, "cut\n") != NULL;
}

static bool take_watched_run(void *context, size_t index, const program_run *ended,
                             const char *record) {
    (void)index; /* it counts within one batch */
    watch_session *session = context;
    watched_run *run = &session->runs[session->done++];
    run->result = ended->result;
    run->was_stopped = is_limit(ended->result.verdict);
    if (session->probed.writes_log) {
        read_finished_log(record, run);
    } else {
        read_record(session, record, run);
    }
    session->has_log |= run->log.length > 0;
    session->lacks_memory |= run->log.failed;
    session->has_stalled |= ended->result.verdict == VERDICT_TIME_LIMIT;
    if (session->progress != NULL) {
        session->progress(session->done, session->count);
    }
    return !session->lacks_memory && !session->has_stalled;
}

static int run_batch(watch_session *session, const source_program *program,
                     const teenshark_position *boards, size_t count) {
    variant_runs batch = {
        .boards = boards,
        .count = count,
        .limits = {MAX_SECONDS, program->limits.memory_bytes + PROBE_MEMORY_BYTES,
                   MAX_OUTPUT_BYTES},
        .handle = take_watched_run,
        .context = session,
    };
    int error = variant_run(program, &session->probed.kind, &batch);
    return session->lacks_memory ? ENOMEM : error;
}

/* Tells the probe to give up sooner. */
static void make_brief(variant *kind) {
    size_t count = 0;
    while (kind->variables[count] != NULL) {
        count++;
    }
    kind->variables[count] = "TEENSHARK_BRIEF=1";
}

static int run_watched(watch_session *session, const source_program *program) {
    teenshark_position *boards = calloc(session->count, sizeof *boards);
    if (boards == NULL) {
        return ENOMEM;
    }
    for (size_t i = 0; i < session->count; i++) {
        boards[i] = session->runs[i].board;
    }
    int error = run_batch(session, program, boards, 1);
    if (error == 0 && !session->has_stalled) {
        make_brief(&session->probed.kind);
        error = run_batch(session, program, boards + 1, session->count - 1);
    }
    free(boards);
    return error;
}

static sentence obstacle_after(const watch_session *session) {
    if (session->has_log) {
        return SAY_NOTHING;
    }
    if (session->done == 0) {
        return SAY_WATCH_NOT_RUN;
    }
    return session->has_grid ? SAY_WATCH_NO_MOVE : SAY_WATCH_NO_BOARD;
}

int watch_program(source_program *program, watched_run *runs, size_t count,
                  watch_progress *progress, sentence *obstacle) {
    watch_session session = {.runs = runs, .count = count, .progress = progress};
    for (size_t i = 0; i < count; i++) {
        runs[i].was_stopped = true;
    }
    if (progress != NULL) {
        progress(0, count);
    }
    int error = 0;
    *obstacle = build_with_probe(program, &session.probed);
    if (*obstacle == SAY_NOTHING) {
        error = run_watched(&session, program);
        *obstacle = obstacle_after(&session);
    }
    if (signals_ask_to_end()) {
        return EINTR;
    }
    return error == ENOMEM ? ENOMEM : 0;
}
