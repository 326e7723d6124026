/* The first wrong step: compares the boards that a program had with the whole game tree. The
 * parts, each built on those before it:
 *
 *     tree          every moment of every right game
 *     rows, log     text as rows of four cells
 *     layout        rows as a board, and where its directions are
 *     style         how boards are printed, and other text is not
 *     grids         which rows are boards
 *     settle        which boards were caught in mid-write
 *     course        the moment that each board shows, up to the first wrong one
 *     describe      a finding: for a wrong board, a wrong direction or a wrong answer
 *     pattern       what the wrong steps of several runs share
 */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_DIAGNOSE_H
#define TEENSHARK_JUDGE_DIAGNOSE_DIAGNOSE_H

#include "judge/diagnose/pattern.h"

enum { MAX_DIAGNOSED_RUNS = 32 };

/* What a program did on one board, which must be fresh and valid. */
typedef struct {
    teenshark_position board;
    const char *log; /* a watcher's, or what the program printed */
    size_t length;
    bool has_output; /* only if the log is whole */
    int64_t output;
} logged_run;

typedef struct {
    size_t index; /* of the run that shows the fault most simply */
    finding found;
    fault_pattern pattern;
} diagnosis;

/* Takes from 1 to MAX_DIAGNOSED_RUNS runs of one program. Reading is linear in the logs, and they
 * share one limit on comparisons. Returns false only for lack of memory. */
bool diagnose_runs(const logged_run *runs, size_t count, diagnosis *result);

#endif
