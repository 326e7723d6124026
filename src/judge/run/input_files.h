/* Many programs read the board from a file on their author's machine. That is a favour which no
 * online judge does, so it is tried only after a plain run fails, and kept only if it helps. */
#ifndef TEENSHARK_JUDGE_RUN_INPUT_FILES_H
#define TEENSHARK_JUDGE_RUN_INPUT_FILES_H

#include "judge/run/program.h"

/* Repeats a failed run with a copy of the board in each file that it misses. If that does better,
 * it takes the place of `run`, and the files stay in `input_files`. A file that can't be supplied
 * goes in `missing_file`. Returns 0 or an errno value. */
int try_input_files(source_program *program, program_run *run);

#endif
