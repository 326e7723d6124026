/* A learner's source file, built in a scratch folder. Nothing is written beside the file. */
#ifndef TEENSHARK_JUDGE_RUN_PROGRAM_H
#define TEENSHARK_JUDGE_RUN_PROGRAM_H

#include "base/embedded.h"
#include "judge/run/runner.h"

/* Starts zeroed but for the first four fields, and must not move. */
typedef struct {
    const char *path; /* as the user gave it */
    const toolchain *tools;
    size_t jobs;
    run_limits limits;

    buffer source;
    scratch_path folder;
    buffer names;        /* the values for the toolchain's words */
    program_run build;   /* the attempt that did best */
    buffer input_files;  /* a list of the paths at which it finds each board too */
    buffer missing_file; /* one that it opens and can't be given, such as an absolute path */
} source_program;

/* Puts files in its folder. Sets errno if it fails. */
bool program_add_files(const source_program *program, const embedded_file *files);

/* Runs a compiler or the like, whose words a null ends. Returns 0 or an errno value. */
int program_run_tool(const source_program *program, const char *const *words, program_run *run);

/* Takes on the names that a build printed. */
void program_learn_names(source_program *program, const program_run *build);

/* The size of a run's stack, unless the system allows less. */
size_t program_stack_bytes(const source_program *program);

/* How to run it for a verdict. */
runner_settings program_settings(const source_program *program);

/* In what the program or a tool printed, replaces the scratch folder's names by the user's. */
void program_restore_names(const source_program *program, buffer *text);

/* Frees it, but leaves its folder to scratch_remove(). */
void program_free(source_program *program);

#endif
