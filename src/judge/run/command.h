/* Why a command that the user gave won't start. */
#ifndef TEENSHARK_JUDGE_RUN_COMMAND_H
#define TEENSHARK_JUDGE_RUN_COMMAND_H

#include "base/sentence.h"

/* What to do about it, or SAY_NOTHING. `error` is an errno value. */
sentence advice_on_start(const char *program, int error);

/* Whether it is a script whose #! line ends in CR, which then counts as part of a name. */
bool has_windows_shebang(const char *program);

#endif
