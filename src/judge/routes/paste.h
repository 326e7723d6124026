/* Cases as text: each board, and after it the program's output. docs/boards.md gives the rules. */
#ifndef TEENSHARK_JUDGE_ROUTES_PASTE_H
#define TEENSHARK_JUDGE_ROUTES_PASTE_H

#include "judge/routes/case.h"

/* Visits each case. The text must be terminated. */
bool read_pasted_cases(const char *text, size_t length, case_visitor *visit, void *context,
                       problem *error);

/* Whether any word or number follows the first board of a text. */
bool has_text_after_board(const char *text);

#endif
