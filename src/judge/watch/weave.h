/* Makes a C or C++ program call its probe, by adding to the assembly that the compiler wrote. */
#ifndef TEENSHARK_JUDGE_WATCH_WEAVE_H
#define TEENSHARK_JUDGE_WATCH_WEAVE_H

#include "base/buffer.h"

/* Appends the x86-64 `assembly`, with a call to teenshark_step wherever a line of the file `source`
 * starts, or resumes after a call. Code from other files, such as std::swap, gets none, so what it
 * changes counts for the line that called it. */
void weave_assembly(buffer *out, const char *assembly, const char *source);

#endif
