/* What a process takes from the user's environment. Each function adds NAME=value to a list of
 * words, in which a later word overrides an earlier one. */
#ifndef TEENSHARK_JUDGE_RUN_ENVIRONMENT_H
#define TEENSHARK_JUDGE_RUN_ENVIRONMENT_H

#include "base/buffer.h"

/* For the user's own command: all but what colours or translates its output. */
void environment_for_command(buffer *list);

/* For a compiler, which a version manager may choose: the same, less the runtimes' options. */
void environment_for_tool(buffer *list);

/* For a run of a source file: only what finds programs and libraries. */
void environment_for_run(buffer *list);

/* Defines `name` as each word of a variable such as CFLAGS, split as a shell would. Returns whether
 * the variable has any. */
bool define_from_variable(buffer *names, const char *name, const char *variable);

#endif
