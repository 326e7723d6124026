/* A learner's source file, built once in a scratch folder. Nothing is written beside the file. */
#ifndef TEENSHARK_JUDGE_RUN_PROGRAM_H
#define TEENSHARK_JUDGE_RUN_PROGRAM_H

#include "judge/run/runner.h"
#include "judge/run/toolchain.h"

enum { PROGRAM_MAX_INPUT_FILES = 4 };

/* Starts zeroed but for the first two fields, and must not move. */
typedef struct {
    const char *path; /* as the user gave it */
    const toolchain *tools;
    buffer source; /* in UTF-8 */
    scratch folders;
    program_run build;
    buffer stack_word;
    command_words command;
    size_t input_file_count;
    buffer input_files[PROGRAM_MAX_INPUT_FILES]; /* where else it finds each board */
    buffer missing_file; /* one that it opens and can't be given, such as an absolute path */
} source_program;

/* The functions that return an int give 0 or an errno value. */

/* Makes the scratch folder, with `source` and the support files in it. */
int program_prepare(source_program *program, const runner_settings *settings);

/* Builds it into `build`, which tells whether that ended well. Then `settings` will run it. */
int program_build(source_program *program, runner_settings *settings);

/* Runs one of the toolchain's commands in the first job's folder, with `board` as its input. Its
 * stack is of the usual size, so that endless recursion soon shows as what it is. */
int program_run_tool(const source_program *program, const command_words words, run_limits limits,
                     const teenshark_position *board, program_run *run);

/* The same for a command that builds. */
int program_run_build(const source_program *program, const command_words words, program_run *run);

/* In what the program or a tool printed, replaces the scratch folder's names by the user's. */
void program_restore_names(const source_program *program, buffer *text);

/* Frees it, but leaves the scratch folder to scratch_remove(). */
void program_free(source_program *program);

#endif
