/* Another way to build and run a program that has been judged, in order to look into it. It leaves
 * the judged build as it is, and no verdict depends on it. */
#ifndef TEENSHARK_JUDGE_RUN_VARIANT_H
#define TEENSHARK_JUDGE_RUN_VARIANT_H

#include "judge/run/program.h"

/* The words may use the names that toolchain.h lists. */
typedef struct {
    const embedded_file *files; /* put in {build} first; may be null */
    command_words build;        /* may be empty */
    command_words run;
    command_words variables; /* for a run, as NAME=value */
} variant;

/* Returns whether it can now be run. */
bool variant_build(source_program *program, const variant *kind);

/* Takes the run on the board at `index`, and the path that was its {record}. Both are gone
 * afterwards. Returns whether to go on. */
typedef bool run_handler(void *context, size_t index, const program_run *run, const char *record);

typedef struct {
    const teenshark_position *boards;
    size_t count;
    run_limits limits;
    run_handler *handle;
    void *context;
} variant_runs;

/* Runs it on several boards at a time, each as the judged program is run, and hands the runs over
 * in the boards' order. Returns 0 or an errno value. */
int variant_run(const source_program *program, const variant *kind, const variant_runs *runs);

#endif
