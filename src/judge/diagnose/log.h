/* Rows of grids out of whatever a program printed. Any text is a log, so none is refused. */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_LOG_H
#define TEENSHARK_JUDGE_DIAGNOSE_LOG_H

#include "judge/diagnose/printed_log.h"

/* Takes UTF-8, in which any bytes may occur. Returns false for lack of memory, and then there is
 * nothing to free. */
bool read_log(printed_log *log, const char *text, size_t length);

void free_log(printed_log *log);

#endif
