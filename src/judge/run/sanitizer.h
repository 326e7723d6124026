/* What AddressSanitizer and UndefinedBehaviorSanitizer find in a C or C++ program. */
#ifndef TEENSHARK_JUDGE_RUN_SANITIZER_H
#define TEENSHARK_JUDGE_RUN_SANITIZER_H

#include "judge/run/program.h"

typedef struct {
    size_t source_line; /* 0 if nothing was found */
    char message[256]; /* the sanitizer's own, such as "index 8 out of bounds for type 'int [8]'" */
    size_t board;      /* an index into those given */
} sanitizer_report;

/* Builds the program again, and runs it on the boards until one gives a report. A compiler that
 * lacks the sanitizers finds nothing. */
sanitizer_report run_sanitizers(source_program *program, run_limits limits,
                                const teenshark_position *boards, size_t count);

#endif
