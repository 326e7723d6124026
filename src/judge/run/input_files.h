/* Many programs read the board from a file on their author's machine. A run that misses such a file
 * names it in its error, and from then on the file is there: a link to standard input. */
#ifndef TEENSHARK_JUDGE_RUN_INPUT_FILES_H
#define TEENSHARK_JUDGE_RUN_INPUT_FILES_H

#include "judge/run/program.h"

/* Returns whether the run missed a file that it will now find, so that it should be repeated.
 * Otherwise it sets `missing_file`, and must not be called again. */
bool supply_input_file(source_program *program, const program_run *run);

#endif
