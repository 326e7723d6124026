/* Runs a learner's program under a probe, and logs each change of its board. docs/watching.md says
 * how. A watched run never decides a verdict. */
#ifndef TEENSHARK_JUDGE_WATCH_WATCH_H
#define TEENSHARK_JUDGE_WATCH_WATCH_H

#include "base/sentence.h"
#include "judge/run/program.h"

typedef struct {
    teenshark_position board; /* set by the caller, who zeroes the rest */
    buffer log;               /* as diagnose reads it; empty if the board wasn't found */
    judge_result result;      /* of the watched run, which undefined behaviour can make differ */
    bool was_stopped;         /* at a limit, or never started, so that `result` says nothing */
} watched_run;

/* Told how many of the runs are done: 0 before the build, and then after each run. */
typedef void watch_progress(size_t done, size_t count);

/* Builds the program with its probe, beside the judged build, and fills in the runs. The first is
 * followed furthest. `obstacle` becomes SAY_NOTHING if any run has a log, and otherwise a
 * sentence, with no facts, that says why none has. `progress` may be null.
 * Returns 0, ENOMEM or EINTR. The caller frees each log in any case. */
int watch_program(source_program *program, watched_run *runs, size_t count,
                  watch_progress *progress, sentence *obstacle);

#endif
