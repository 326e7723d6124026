/* Why a command that the user gave won't start. */
#ifndef TEENSHARK_JUDGE_RUN_COMMAND_H
#define TEENSHARK_JUDGE_RUN_COMMAND_H

#include <stdbool.h>

/* Says that the program can't be run, and what to do about it. `error` is an errno value. */
void complain_of_start(const char *program, int error);

/* Whether it is a script whose #! line ends in CR, which then counts as part of a name. */
bool has_windows_shebang(const char *program);

#endif
